import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createDatabase } from '../testing/postgres.ts';
import { scratch } from '../testing/process.ts';
import { IN_MEMORY } from './address.ts';
import { openStore } from './open.ts';

export const ON_POSTGRES = inject('postgres') !== undefined;

/** The address of an empty database of the kind under test, which is removed after the test. */
export async function newDatabase() {
  if (!ON_POSTGRES) return join(scratch(), 'tables.sqlite');
  const { url, drop } = await createDatabase(inject('postgres'));
  onTestFinished(drop);
  return url;
}

/** A store that is closed after the test; without an address, on a database of its own. */
export async function newStore(address = undefined) {
  const store = await openStore(address ?? (ON_POSTGRES ? await newDatabase() : IN_MEMORY));
  onTestFinished(() => store.close());
  return store;
}
