import { closeSync, openSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Kysely, SqliteAdapter, SqliteDialect, sql } from 'kysely';
import { messageOf } from '../core/problem.ts';
import { checkOwnership, migrate } from './migrations.ts';
import type { Schema } from './schema.ts';
import { Store } from './store.ts';

const IN_MEMORY = ':memory:';

const FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you may not write to it',
  EROFS: 'it is on a read-only disk',
  SQLITE_NOTADB: 'it is not an SQLite file',
};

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

function connect(path: string): Kysely<Schema> {
  if (/^[a-z]+:\/\//i.test(path)) throw new Error('only SQLite files are supported');
  // The file holds the seeds of running games, so a new one is for its owner's eyes alone.
  if (path !== IN_MEMORY) closeSync(openSync(path, 'a', 0o600));
  return new Kysely({ dialect: new TransactionalDialect({ database: new Database(path) }) });
}

/** Opens or creates the database, and brings it up to date. A failure is one plain sentence. */
export async function openStore(path: string): Promise<Store> {
  let db: Kysely<Schema> | undefined;
  try {
    db = connect(path);
    await checkOwnership(db);
    await sql`pragma journal_mode = wal`.execute(db);
    // In WAL mode the driver falls back to NORMAL, which a power cut can cost the last moves.
    await sql`pragma synchronous = full`.execute(db);
    await migrate(db);
    return new Store(db);
  } catch (error) {
    await db?.destroy();
    const cause = FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    // A database's address may hold a password.
    throw new Error(`Cannot open the database ${path.replace(/\/\/.*@/, '//')}: ${cause}.`);
  }
}
