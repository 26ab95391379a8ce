import * as z from 'zod/mini';
import { useTabValue } from './use-tab-value.ts';

const flag = z.boolean();

/** A switch, off at first, that this tab remembers for this page across reloads. */
export function useTabFlag(name: string): [boolean, () => void] {
  const [on = false, set] = useTabValue(name, flag);
  return [on, () => set(!on)];
}
