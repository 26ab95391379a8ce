import { useLoaded } from '../use-loaded.ts';
import { openTable } from './open-table.ts';
import { Opening, Viewer } from './viewer.tsx';

export function ReplayPage({ id }: { id: string }) {
  const { value: showing, ...rest } = useLoaded(id, () => openTable(id));
  return showing ? <Viewer showing={showing} /> : <Opening {...rest} />;
}
