import * as z from 'zod';
import { everyTable } from './batches.ts';
import type { Place } from './migrations.ts';
import { readLog } from './store.ts';

/**
 * A backup is JSON, a value a line: a head, then each table with its log, then a count. It is the
 * same for either database. Backups in use hold these shapes, so a change needs a new `format`.
 */

export const BACKUP_FORMAT = 1;

export const backupHead = z.object({
  trefoil: z.literal('backup'),
  format: z.int(),
  /** These say which kinds of entry it may hold. */
  migrations: z.array(z.string()).default([]),
});

export const backedUpTable = z.strictObject({
  id: z.string().regex(/^[\w-]{1,64}$/),
  dueAt: z.int().nullable(),
  entries: z.array(z.strictObject({ at: z.int(), entry: z.looseObject({}) })).min(1),
});
export type BackedUpTable = z.output<typeof backedUpTable>;

export const backupEnd = z.strictObject({ tables: z.int() });

/**
 * Gives `write` the lines of a backup, and returns the number of tables. They are all read at one
 * moment, and no writer waits for it. It needs only what the first migration made.
 */
export async function backUp(
  { db }: Place,
  migrations: string[],
  write: (lines: AsyncIterable<string>) => Promise<void>,
): Promise<number> {
  const line = (value: object) => `${JSON.stringify(value)}\n`;
  let tables = 0;
  async function* lines(snapshot: Place['db']) {
    yield line({ trefoil: 'backup', format: BACKUP_FORMAT, migrations });
    for await (const { id, due_at } of everyTable(snapshot)) {
      const entries = await readLog(snapshot, id);
      if (entries.at(-1)?.entry === null) continue;
      tables++;
      yield line({ id, dueAt: due_at, entries });
    }
    yield line({ tables });
  }
  await db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((snapshot) => write(lines(snapshot)));
  return tables;
}
