import { startPostgres } from './postgres.ts';

/**
 * Vitest's global set-up. With TEST_DATABASE=postgres the tests use a private PostgreSQL in place
 * of SQLite. There is no way to point them at an existing one.
 */
export default async function chooseDatabase({ provide }) {
  delete process.env.DATABASE_URL;
  const { TEST_DATABASE = 'sqlite' } = process.env;
  if (TEST_DATABASE === 'sqlite') return undefined;
  if (TEST_DATABASE !== 'postgres') throw new Error('TEST_DATABASE is sqlite or postgres.');
  const { url, remove } = await startPostgres();
  provide('postgres', url);
  return remove;
}
