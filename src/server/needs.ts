import type { Bots } from '../core/bots.ts';
import type { Store } from '../store/store.ts';
import type { Chores } from './chores.ts';
import type { LiveTables } from './live-tables.ts';

/** What the parts of one server share. */
export interface Needs {
  store: Store;
  tables: LiveTables;
  bots: Bots;
  chores: Chores;
}
