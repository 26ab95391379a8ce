import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { batches } from './batches.ts';
import type { Channel } from './channel.ts';
import { GroupWriter } from './group-writer.ts';
import type { Schema } from './schema.ts';
import type { Append, Writer } from './writer.ts';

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

/** Each table's append-only log of entries. What an entry means is the server's business. */
export class Store {
  readonly db: Kysely<Schema>;
  readonly channel: Channel;
  readonly #writer: Writer;

  constructor(db: Kysely<Schema>, channel: Channel, writer: Writer = new GroupWriter(db)) {
    this.db = db;
    this.channel = channel;
    this.#writer = writer;
  }

  /** Resolves once the entry is on disk, or with `false` if another writer has taken its `seq`. */
  async append(append: Append): Promise<boolean> {
    const stored = await this.#writer.append(append);
    if (stored) this.channel.send('entries', append.table);
    return stored;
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
    await this.#writer.close();
    await this.channel.close();
    await this.db.destroy();
  }
}
