import { messageOf } from '../core/problem.ts';
import { describeAddress, isPostgres, isUrl } from './address.ts';
import type { Store } from './store.ts';

const FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you may not write to it',
  EROFS: 'it is on a read-only disk',
  SQLITE_NOTADB: 'it is not an SQLite file',
  ECONNREFUSED: 'nothing answers there',
  ENOTFOUND: 'its host is unknown',
  ERR_INVALID_URL: 'that is not a valid URL',
};

/** Only the driver in use is loaded. */
function driverFor(address: string) {
  if (isPostgres(address)) return import('./postgres.ts');
  if (isUrl(address)) throw new Error('only SQLite files and postgres:// are supported');
  return import('./sqlite.ts');
}

function plainly(address: string, error: unknown): Error {
  const cause = FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new Error(`Cannot open the database ${describeAddress(address)}: ${cause}.`);
}

/** Opens or creates the database, and brings it up to date. A failure is one plain sentence. */
export async function openStore(address: string): Promise<Store> {
  try {
    return await (await driverFor(address)).open(address);
  } catch (error) {
    throw plainly(address, error);
  }
}
