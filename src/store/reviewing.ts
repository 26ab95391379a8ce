import type { Store } from './store.ts';

/** The reviews that some server is working on. A claim lapses unless its progress is reported. */
export class ReviewClaims {
  readonly #db: Store['db'];

  constructor({ db }: Store) {
    this.#db = db;
  }

  async progress(table: string, now: number): Promise<number | undefined> {
    const row = await this.#db
      .selectFrom('reviewing')
      .select('progress')
      .where('table_id', '=', table)
      .where('expires_at', '>', now)
      .executeTakeFirst();
    return row?.progress;
  }

  /** Of the servers that try at once, one is told `true`. */
  async claim(table: string, now: number, expiresAt: number): Promise<boolean> {
    await this.#db.deleteFrom('reviewing').where('expires_at', '<=', now).execute();
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('reviewing')
      .values({ table_id: table, progress: 0, expires_at: expiresAt })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }

  async report(table: string, progress: number, expiresAt: number): Promise<void> {
    await this.#db
      .updateTable('reviewing')
      .set({ progress, expires_at: expiresAt })
      .where('table_id', '=', table)
      .execute();
  }

  async release(table: string): Promise<void> {
    await this.#db.deleteFrom('reviewing').where('table_id', '=', table).execute();
  }
}
