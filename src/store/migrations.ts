import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Schema } from './schema.ts';

/**
 * Released migrations never change. A new kind of entry needs one too, even an empty one: it is
 * what makes an older release refuse the database rather than misread it.
 */
const MIGRATIONS: Record<string, Migration> = {
  '001-tables': {
    async up(db) {
      await db.schema
        .createTable('tables')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('due_at', 'bigint')
        .execute();
      await db.schema
        .createIndex('tables_due')
        .on('tables')
        .column('due_at')
        .where('due_at', 'is not', null)
        .execute();
      await db.schema
        .createTable('entries')
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['table_id', 'seq'])
        .execute();
    },
  },
  /** Chat, proposals, hand-overs, clocks and imported games. */
  '002-evening-entries': { up: async () => {} },
};

const HISTORY = 'kysely_migration';

/** Throws, having changed nothing, if the database is not one that this release can keep. */
export async function checkOwnership(db: Kysely<Schema>): Promise<void> {
  const existing = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!existing.some(({ name }) => name === HISTORY)) {
    if (existing.length > 0) throw new Error("it holds another program's tables");
    return;
  }
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(HISTORY)}`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new Error('it was written by a newer Trefoil');
  }
}

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
