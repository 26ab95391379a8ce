import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../testing/process.ts';
import { BotPool } from './pool.ts';

const TASKS = `
export function hint() { for (;;); }
export function plan({ dies }) { return dies ? process.exit(1) : 'a move'; }`;

function pool(overrunMs) {
  const file = join(scratch(), 'tasks.mjs');
  writeFileSync(file, TASKS);
  const made = new BotPool(pathToFileURL(file), { plan: 60_000, hint: overrunMs, review: 1 });
  onTestFinished(() => made.close());
  return made;
}

test('a stuck task holds up no other', async () => {
  const stuck = pool(60_000);
  stuck.run('hint', {}).catch(() => undefined);
  expect(await stuck.run('plan', {})).toBe('a move');
});

test('a task that overruns or kills its thread fails, and the pool carries on', async () => {
  const failing = pool(200);
  await expect(failing.run('hint', {})).rejects.toThrow('aborted');
  await expect(failing.run('plan', { dies: true })).rejects.toThrow('exited');
  expect(await failing.run('plan', {})).toBe('a move');
});
