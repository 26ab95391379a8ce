import { closeSync, openSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import { IN_MEMORY } from './address.ts';
import { SILENT } from './channel.ts';
import { checkOwnership, migrate, type Place } from './migrations.ts';
import type { Schema } from './schema.ts';
import { Store } from './store.ts';

/** SQLite can roll back a change of schema; saying so makes a migration all or nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Kysely prepares each query afresh. Its texts differ only in their number of rows, so they are few. */
function keepingStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, Database.Statement>();
  return {
    close: () => database.close(),
    prepare(text) {
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function connect(path: string, flags: 'a' | 'r+'): Kysely<Schema> {
  // The file holds the seeds of running games, so a new one is for its owner's eyes alone.
  if (path !== IN_MEMORY) closeSync(openSync(path, flags, 0o600));
  const database = keepingStatements(new Database(path));
  return new Kysely({ dialect: new TransactionalDialect({ database }) });
}

/** An existing file, as it is. */
export async function visit(path: string): Promise<Place> {
  return { db: connect(path, 'r+') };
}

export async function open(path: string): Promise<Store> {
  const db = connect(path, 'a');
  try {
    await checkOwnership({ db });
    await sql`pragma journal_mode = wal`.execute(db);
    // In WAL mode the driver falls back to NORMAL, which a power cut can cost the last moves.
    await sql`pragma synchronous = full`.execute(db);
    // A statement of many rows keeps a journal of its own, which need not outlive the process.
    await sql`pragma temp_store = memory`.execute(db);
    await migrate({ db });
    return new Store(db, SILENT);
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
