import { NotFound } from '../notice.tsx';

export function RulesPage(_: { id: string }) {
  return <NotFound />;
}
