import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';

export interface Append {
  table: string;
  /** The number of entries that the writer has seen. */
  seq: number;
  entry: object;
  /** When it was made, in ms since 1970; now, if left out. Clocks run from it. */
  at?: number;
  dueAt: number | null;
}

export interface Stored {
  at: number;
  entry: unknown;
}

async function insert(db: Kysely<Schema>, append: Append): Promise<boolean> {
  const { table, seq, entry, at = Date.now(), dueAt } = append;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('entries')
    .values({ table_id: table, seq, at, body: JSON.stringify(entry) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return false;
  await db
    .insertInto('tables')
    .values({ id: table, due_at: dueAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ due_at: dueAt }))
    .execute();
  return true;
}

/** Each table's append-only log of entries. What an entry means is the server's business. */
export class Store {
  readonly #db: Kysely<Schema>;
  /** The appends that will share the next commit. */
  #group: { appends: Append[]; stored: Promise<boolean[]> } | undefined;

  constructor(db: Kysely<Schema>) {
    this.#db = db;
  }

  /** Resolves once the entry is on disk, or with `false` if another writer has taken its `seq`. */
  async append(append: Append): Promise<boolean> {
    if (!this.#group) {
      const appends: Append[] = [];
      this.#group = { appends, stored: this.#commitSoon(appends) };
    }
    const { appends, stored } = this.#group;
    const place = appends.push(append) - 1;
    return (await stored)[place] === true;
  }

  async #commitSoon(appends: Append[]): Promise<boolean[]> {
    await nextTurn();
    this.#group = undefined;
    return this.#db.transaction().execute(async (transaction) => {
      const stored: boolean[] = [];
      for (const append of appends) stored.push(await insert(transaction, append));
      return stored;
    });
  }

  /** In order; empty for an unknown table. */
  async entries(table: string): Promise<Stored[]> {
    const rows = await this.#db
      .selectFrom('entries')
      .select(['at', 'body'])
      .where('table_id', '=', table)
      .orderBy('seq')
      .execute();
    return rows.map(({ at, body }) => ({ at: Number(at), entry: JSON.parse(body) }));
  }

  /** The tables that wait on the server, longest first. */
  async due(now: number, limit: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('tables')
      .select('id')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Puts off a table that could not be served, so that it does not stand in the way of others. */
  async postpone(table: string, dueAt: number): Promise<void> {
    await this.#db
      .updateTable('tables')
      .set({ due_at: dueAt })
      .where('id', '=', table)
      .where('due_at', 'is not', null)
      .execute();
  }

  /** Throws unless the database answers. */
  async ping(): Promise<void> {
    await this.#db.selectFrom('tables').select('id').limit(1).execute();
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#group?.stored]);
    await this.#db.destroy();
  }
}
