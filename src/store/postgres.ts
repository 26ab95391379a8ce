import { Socket } from 'node:net';
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { checkOwnership, migrate, type Place } from './migrations.ts';
import { PostgresChannel } from './postgres-channel.ts';
import type { Schema } from './schema.ts';
import { Store } from './store.ts';

const CONNECT_MS = 10_000;
/** Longer than the pool keeps an idle connection, so only one that has gone dead is cut. */
const SILENCE_MS = 30_000;
/** A server that freezes within a commit holds up other servers' writes for no longer than this. */
const FROZEN_MS = 10_000;
/** Any number that other programs are unlikely to lock. */
const MIGRATION_LOCK = 0x74726566;

const SYNC_COMMITS = CompiledQuery.raw(
  `select set_config('synchronous_commit', 'on', false)
   where current_setting('synchronous_commit') = 'off'`,
);

/** Times are `bigint`, which the driver would hand over as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('PostgreSQL is silent')));
}

function reach(connectionString: string): pg.ClientConfig {
  return {
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    application_name: 'trefoil',
    types,
  };
}

function connect(config: pg.PoolConfig): Kysely<Schema> {
  const pool = new pg.Pool(config);
  // A broken connection fails its query, if it has one, and the pool then opens another.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const dialect = new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => {
      // A connection that fails here also fails its first query, which gives it back to the pool.
      await connection.executeQuery(SYNC_COMMITS).catch(() => {});
    },
  });
  return new Kysely({ dialect });
}

/** The database as it is, through one connection that may take as long as it likes. */
export async function visit(url: string): Promise<Place> {
  const db = connect({ ...reach(url), max: 1, idleTimeoutMillis: 0 });
  try {
    const { schema, encoding } = await db
      .selectNoFrom([
        sql<string | null>`current_schema()`.as('schema'),
        sql<string>`current_setting('server_encoding')`.as('encoding'),
      ])
      .executeTakeFirstOrThrow();
    if (schema === null) throw new Error('its search path names no schema that you may use');
    if (!['UTF8', 'SQL_ASCII'].includes(encoding))
      throw new Error(`its encoding is ${encoding}, and names need UTF8`);
    return { db, schema };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function open(url: string): Promise<Store> {
  const place = await visit(url);
  try {
    // Servers that start together take turns. The lock goes with the connection.
    await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(place.db);
    await checkOwnership(place);
    await migrate(place);
  } finally {
    await place.db.destroy();
  }
  const config = { ...reach(url), stream: impatientSocket };
  const channel = new PostgresChannel({ ...config, application_name: 'trefoil-channel' });
  await channel.connect();
  return new Store(connect({ ...config, idle_in_transaction_session_timeout: FROZEN_MS }), channel);
}
