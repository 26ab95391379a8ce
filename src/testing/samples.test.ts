import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../core/match.ts';
import { GAMES } from '../games/rules.ts';
import { newStore, startServer } from '../server/testing.ts';
import { scratch } from './process.ts';

// What users have stored must open whole in every later release. Samples are never made afresh:
// a new format or revision adds its own.

const SAMPLES = join(import.meta.dirname, 'samples');
const read = (name) => JSON.parse(readFileSync(join(SAMPLES, name), 'utf8'));

const revisions = GAMES.flatMap(({ id, revision }) =>
  Array.from({ length: revision }, (_, older) => `${id}-${older + 1}`),
);

test.each(revisions)('the record %s replays to its stored state', (name) => {
  const match = replay(GAMES, read(`${name}.json`));
  expect(match.game.snapshot(match.state)).toMatchObject(read(`${name}.state.json`));
  expect(match.record()).toMatchObject(read(`${name}.json`));
});

test.each(readdirSync(SAMPLES).filter((name) => name.endsWith('.db')))(
  '%s opens whole, and its games go on',
  async (name) => {
    const copy = join(scratch(), name);
    copyFileSync(join(SAMPLES, name), copy);
    const server = await startServer({ store: await newStore(copy) });
    for (const { token, chat = [], table } of read(name.replace('.db', '.json'))) {
      const { get, send } = server.at(table.id);
      const { legal, ...now } = await get(token);
      expect(now).toMatchObject(table);
      expect((await server.listen(table.id, [token])).heard[0].chat).toEqual(chat);
      if (table.phase === 'playing')
        expect((await send(token, now.index, legal[0])).status).toBe(200);
    }
  },
);
