import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../core/match.ts';
import { GAMES } from '../games/rules.ts';
import { newStore, startServer } from '../server/testing.ts';
import { scratch } from './process.ts';
import { sample, samplePath, samplesEnding } from './samples.ts';

// What users have stored must open whole in every later release. Samples are never made afresh:
// a new format or revision adds its own.

const revisions = GAMES.flatMap(({ id, revision }) =>
  Array.from({ length: revision }, (_, older) => `${id}-${older + 1}`),
);

test.each(revisions)('the record %s replays to its stored state', (name) => {
  const match = replay(GAMES, sample(`${name}.json`));
  expect(match.game.snapshot(match.state)).toMatchObject(sample(`${name}.state.json`));
  expect(match.record()).toMatchObject(sample(`${name}.json`));
});

test.each(samplesEnding('.db'))('%s opens whole, and its games go on', async (name) => {
  const copy = join(scratch(), name);
  copyFileSync(samplePath(name), copy);
  const server = await startServer({ store: await newStore(copy) });
  for (const { token, chat = [], table } of sample(name.replace('.db', '.json'))) {
    const { get, send } = server.at(table.id);
    const { legal, ...now } = await get(token);
    expect(now).toMatchObject(table);
    expect((await server.listen(table.id, [token])).heard[0].chat).toEqual(chat);
    if (table.phase === 'playing')
      expect((await send(token, now.index, legal[0])).status).toBe(200);
  }
});
