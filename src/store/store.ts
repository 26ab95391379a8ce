import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { batches } from './batches.ts';
import type { Channel } from './channel.ts';
import type { Schema } from './schema.ts';

export interface Append {
  table: string;
  /** The number of entries that the writer has seen. */
  seq: number;
  /** `null` ends the log of a table that is pruned. */
  entry: object | null;
  /** When it was made, in ms since 1970; now, if left out. Clocks run from it. */
  at?: number;
  dueAt: number | null;
}

export interface Stored {
  at: number;
  entry: unknown;
}

function readBody(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    // The parser's own message would quote the text, which may hold a seed.
    throw new Error('A stored entry is not JSON');
  }
}

export async function readLog(db: Kysely<Schema>, table: string, from = 0): Promise<Stored[]> {
  const rows = await db
    .selectFrom('entries')
    .select(['at', 'body'])
    .where('table_id', '=', table)
    .where('seq', '>=', from)
    .orderBy('seq')
    .execute();
  return rows.map(({ at, body }) => ({ at, entry: readBody(body) }));
}

const keyOf = (table: string, seq: number) => `${seq} ${table}`;

/** Takes appends in order of table and `seq`, and gives those that won their place. */
async function insert(db: Kysely<Schema>, appends: Append[]): Promise<Append[]> {
  const now = Date.now();
  const rows = appends.map(({ table, seq, entry, at = now }) => ({
    table_id: table,
    seq,
    at,
    body: JSON.stringify(entry),
  }));
  const inserted = await db
    .insertInto('entries')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(['table_id', 'seq'])
    .execute();
  const keys = new Set(inserted.map(({ table_id, seq }) => keyOf(table_id, seq)));
  // Of two appends for one place, the first is the one that was inserted.
  const won = appends.filter(({ table, seq }) => keys.delete(keyOf(table, seq)));
  if (won.length === 0) return won;
  const lasts = won.filter(({ table }, place) => table !== won[place + 1]?.table);
  const heads = lasts.map(({ table, seq, at = now, dueAt }) => ({
    id: table,
    due_at: dueAt,
    length: seq + 1,
    active_at: at,
  }));
  await db
    .insertInto('tables')
    .values(heads)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        due_at: ref('excluded.due_at'),
        length: ref('excluded.length'),
        active_at: ref('excluded.active_at'),
      })),
    )
    .execute();
  return won;
}

/** The appends that will share a commit. */
interface Group {
  appends: Append[];
  won: Promise<Set<Append>>;
}

/** Each table's append-only log of entries. What an entry means is the server's business. */
export class Store {
  readonly db: Kysely<Schema>;
  readonly channel: Channel;
  /** The group that can still be joined. */
  #group: Group | undefined;
  readonly #commits = new Set<Promise<unknown>>();

  constructor(db: Kysely<Schema>, channel: Channel) {
    this.db = db;
    this.channel = channel;
  }

  /** Resolves once the entry is on disk, or with `false` if another writer has taken its `seq`. */
  async append(append: Append): Promise<boolean> {
    this.#group ??= this.#newGroup();
    this.#group.appends.push(append);
    const stored = (await this.#group.won).has(append);
    if (stored) this.channel.send('entries', append.table);
    return stored;
  }

  #newGroup(): Group {
    const appends: Append[] = [];
    const shut = () => {
      if (this.#group?.appends === appends) this.#group = undefined;
    };
    // A group stays open until its transaction has begun, so groups grow as the database gets busy.
    const commit = async (transaction: Kysely<Schema>) => {
      shut();
      // Every server takes its locks in one order, so none can deadlock with another.
      appends.sort((a, b) => (a.table === b.table ? a.seq - b.seq : a.table < b.table ? -1 : 1));
      const won: Append[] = [];
      for (const some of batches(appends)) won.push(...(await insert(transaction, some)));
      return new Set(won);
    };
    const won: Group['won'] = nextTurn()
      .then(() => this.db.transaction().execute(commit))
      .finally(() => {
        shut();
        this.#commits.delete(won);
      });
    this.#commits.add(won);
    return { appends, won };
  }

  /** In order, leaving out the first `from`; empty for an unknown table. */
  async entries(table: string, from = 0): Promise<Stored[]> {
    // PostgreSQL refuses even to look for such text.
    if (table.includes('\0')) return [];
    return readLog(this.db, table, from);
  }

  /** How many entries each of these tables has. Unknown ones are left out. */
  async *lengths(tables: readonly string[]): AsyncGenerator<{ id: string; length: number }> {
    for (const some of batches(tables)) {
      const query = this.db.selectFrom('tables').select(['id', 'length']).where('id', 'in', some);
      yield* await query.execute();
      await nextTurn();
    }
  }

  /** The tables that wait on the server, longest first. */
  async due(now: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('tables')
      .select('id')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Of the servers that find a table due, one is told `true`. It is due again at `until`. */
  async claim(table: string, now: number, until: number): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('tables')
      .set({ due_at: until })
      .where('id', '=', table)
      .where('due_at', '<=', now)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Corrects when a table is due, unless it has grown beyond `length` entries. */
  async reschedule(table: string, length: number, dueAt: number | null): Promise<void> {
    await this.db
      .updateTable('tables')
      .set({ due_at: dueAt })
      .where('id', '=', table)
      .where('length', '=', length)
      .execute();
  }

  /** Throws unless the database answers. */
  async ping(): Promise<void> {
    await this.db.selectFrom('tables').select('id').limit(1).execute();
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#commits);
    await this.channel.close();
    await this.db.destroy();
  }
}
