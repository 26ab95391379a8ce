import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, trefoil } from '../testing/process.ts';

const arena = (...args) => trefoil(['arena', ...args]);

/** A command that answers each question with this expression. */
function command(answer) {
  const file = join(scratch(), 'bot.cjs');
  writeFileSync(
    file,
    `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { legal, view } = JSON.parse(line);
      console.log(${answer});
    });`,
  );
  return `"${process.execPath}" "${file}"`;
}

test('every deal is played from every seat, so equal bots get equal shares', () => {
  const { games, entrants } = JSON.parse(
    arena('aquarius', 'easy', 'easy', 'easy', '--games', '5', '--json').stdout,
  );
  expect(games).toBe(6);
  for (const { share } of entrants) expect(share).toBeCloseTo(1 / 3);
});

test('a command can take a seat, and sees only that seat’s view', () => {
  // Until an action is played, a seat knows its own hand and goal and no other.
  const known = '[view.hands.filter((hand) => hand.length), view.goals.filter(Boolean)]';
  const leak = `view.discard.length === 0 && ${known}.some(({ length }) => length > 1)`;
  const honest = command(
    `view.deck || view.seat !== view.toAct || (${leak}) ? "a leak" : JSON.stringify(legal[0])`,
  );
  const { status, stdout } = arena('aquarius', 'easy', honest, '--games', '4');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Shares of the wins in 4 games, with 95% intervals:\n +[\d.]+% +\([\d.]+% to [\d.]+%\) +easy\n/,
  );
});

test.skipIf(spawnSync('python3', ['--version']).status !== 0)(
  'the example in Python plays whole games',
  () => {
    const example = `python3 "${join(import.meta.dirname, '../../examples/aquarius_bot.py')}"`;
    expect(
      JSON.parse(arena('aquarius', example, 'random', '--games', '4', '--json').stdout).games,
    ).toBe(4);
  },
);

test.each([
  ['JSON.stringify({ seat: 9, type: "pass" })', 'It is not your turn.'],
  ['"hello"', 'Its answer is not valid JSON'],
  ['process.exit()', 'It ended without an answer.'],
])('a command that answers %s is named, with the cause', (answer, cause) => {
  const { status, stderr } = arena('aquarius', command(answer), 'easy', '--games', '2');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^trefoil: ".*" failed at move \d of the deal "arena 1": .*\n$/);
  expect(stderr).toContain(cause);
});

test.each([
  [['chess', 'easy', 'easy'], 'unknown game'],
  [['aquarius', 'easy'], 'takes 2 to 5 players'],
  [['power-grid', 'easy', 'easy', '--options', '{"map":"mars"}'], '--options is wrong in "map"'],
  [
    ['power-grid', 'easy', 'easy', '--games', '2', '--options', '{"regions":["south"]}'],
    '2 players need 3 regions',
  ],
  [['aquarius', 'easy', 'easy', '--games', '0'], 'whole number'],
])('the match %j is refused in one line', (args, words) => {
  const { status, stderr } = arena(...args);
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toContain(words);
});
