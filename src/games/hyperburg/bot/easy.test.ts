import { expect, test } from 'vitest';
import { guessChance, pick } from '../../../core/chance.ts';
import { botMove } from '../../bots.ts';
import { hyperburg } from '../rules/index.ts';
import { load, stateOf } from '../rules/testing.ts';

const choose = (match, ms) => botMove('hyperburg', 'easy', match.view(match.status().toAct), ms);

test('it closes a free town and takes it', () => {
  const match = load(2, { setup: { tiles: ['T.....', '......'] } });
  match.play(choose(match));
  match.play(choose(match));
  expect(stateOf(match).scores).toEqual([4, 0]);
});

test("it does not close a rival's town", () => {
  const followers = [{ seat: 1, at: [0, 0, 0], spot: 2 }];
  const match = load(2, { setup: { tiles: ['T.....', '......'], followers } });
  expect(choose(match).at).toEqual([0, -1, 0]);
});

test('it skips only a tile that fits nowhere, even with no time to think', () => {
  expect(choose(load(2, { setup: { tiles: ['SSSSSS'] } })).type).toBe('skip');
  expect(choose(load(2, {}), 0).type).toBe('place');
});

test.each([0, 1])('from seat %i it scores over twice as much as random play', (seat) => {
  const match = load(2, { seed: `seat ${seat}` });
  const chance = guessChance('random');
  while (!match.status().over) {
    const botsTurn = match.status().toAct === seat;
    match.play(botsTurn ? choose(match) : pick(chance, hyperburg.legal(match.state)));
  }
  const { scores } = stateOf(match);
  expect(scores[seat]).toBeGreaterThan(2 * scores[1 - seat]);
});
