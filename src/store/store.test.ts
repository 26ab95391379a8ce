import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../testing/process.ts';
import { openStore } from './open.ts';

async function open(path = ':memory:') {
  const store = await openStore(path);
  onTestFinished(() => store.close());
  return store;
}

const entry = (table, seq, text, dueAt = null) => ({ table, seq, entry: { text }, at: 7, dueAt });

function change(path, statement) {
  const database = new Database(path);
  database.exec(statement);
  database.close();
}

test('entries come back in order after the file is opened again', async () => {
  const path = join(scratch(), 'tables.sqlite');
  const first = await openStore(path);
  await first.append(entry('a', 0, "it's \u0000 🂡"));
  await first.append(entry('a', 1, 'two'));
  await first.close();
  expect(await (await open(path)).entries('a')).toEqual([
    { at: 7, entry: { text: "it's \u0000 🂡" } },
    { at: 7, entry: { text: 'two' } },
  ]);
  expect(statSync(path).mode & 0o077).toBe(0);
});

test('every commit is synced to the disk', async () => {
  const prepare = vi.spyOn(Database.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  await open(join(scratch(), 'tables.sqlite'));
  const connection = prepare.mock.contexts[0];
  expect(connection.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(connection.pragma('synchronous', { simple: true })).toBe(2);
});

test('of two writers at one place one wins, and the rest of the group is not harmed', async () => {
  const store = await open();
  const appends = [entry('a', 0, 'won'), entry('a', 0, 'lost', 5), entry('b', 0, 'other')];
  expect(await Promise.all(appends.map((append) => store.append(append)))).toEqual([
    true,
    false,
    true,
  ]);
  expect(await store.entries('a')).toEqual([{ at: 7, entry: { text: 'won' } }]);
  expect(await store.due(10, 10)).toEqual([]);
});

test('each append sets when its table is due', async () => {
  const store = await open();
  for (const [table, dueAt] of Object.entries({ a: 30, b: 10, c: 20, d: 99 })) {
    await store.append(entry(table, 0, '', dueAt));
  }
  await store.append(entry('c', 1, ''));
  expect(await store.due(50, 10)).toEqual(['b', 'a']);
  await store.postpone('b', 60);
  await store.postpone('c', 1);
  expect(await store.due(50, 10)).toEqual(['a']);
});

test.each([
  ['not an SQLite file', (path) => writeFileSync(path, 'Dear diary, '.repeat(100))],
  ["another program's tables", (path) => change(path, 'create table recipes (name text)')],
  [
    'a newer Trefoil',
    async (path) => {
      await (await openStore(path)).close();
      change(path, "insert into kysely_migration values ('999-future', '2099-01-01')");
    },
  ],
])('a file that is refused stays untouched: %s', async (cause, prepare) => {
  const path = join(scratch(), 'tables.sqlite');
  await prepare(path);
  const before = readFileSync(path);
  await expect(openStore(path)).rejects.toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a database's password is not repeated in the error", async () => {
  await expect(openStore('mysql://ada:secret@127.0.0.1/x')).rejects.toThrow(
    'Cannot open the database mysql://127.0.0.1/x: only SQLite files are supported.',
  );
});
