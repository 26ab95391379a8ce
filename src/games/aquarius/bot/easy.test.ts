import { expect, test } from 'vitest';
import { decide } from '../../../bots/bot.ts';
import { guessChance, pick } from '../../../core/chance.ts';
import { range } from '../../../core/lists.ts';
import { aquarius } from '../rules/index.ts';
import { disguise, laid, load, position, SIX_FIRE } from '../rules/testing.ts';
import { easy } from './easy.ts';

const choice = (state, ms) => decide({ easy }, 'easy', aquarius.view(state, state.turn), ms);
const deck = ['rows-ae', 'rows-as'];

test('it takes a win', () => {
  const goals = ['fire', 'air', 'earth', 'space', 'water'];
  const match = position({
    goals,
    hands: [['zap-1', 'rows-fw', 'whole-w1'], []],
    table: SIX_FIRE,
    deck,
  });
  match.play(choice(match.state));
  expect(match.status().winners).toEqual([0]);
});

test('it trades for a goal that it knows has won', () => {
  const match = position({
    goals: ['fire', 'air', 'earth', 'space', 'water'],
    hands: [['trade-goals-1', 'trade-goals-2', 'whole-s1'], ['wild'], []],
    table: [...SIX_FIRE, laid('whole-s2', 5, 5)],
    options: { spareGoals: true },
    deck: ['whole-e1', 'whole-w1', 'whole-e2', 'whole-a1', 'whole-a2'],
    moves: [
      { seat: 0, type: 'trade-goals', card: 'trade-goals-1', with: 4 },
      { seat: 1, type: 'place', card: 'wild', x: 0, y: 6 },
      { seat: 2, type: 'place', card: 'whole-w1', x: 0, y: 7 },
    ],
  });
  expect(choice(match.state)).toMatchObject({ type: 'trade-goals', with: 4 });
});

test('secrets that it may not know never change its move', () => {
  const match = load(3, { seed: 'fair' });
  const chance = guessChance('fair');
  while (!match.status().over) {
    const move = choice(match.state);
    expect(choice(disguise(match.state, move.seat, chance))).toEqual(move);
    match.play(move);
  }
});

test('with no time to think it still plays a legal move', () => {
  const { state } = load(2, {});
  expect(aquarius.check(state, choice(state, 0))).toBeUndefined();
});

test('it beats a random player in most games', () => {
  const wins = range(40).filter((game) => {
    const match = load(2, { seed: `against random ${game}` });
    const chance = guessChance(String(game));
    while (!match.status().over) {
      const botActs = match.status().toAct === game % 2;
      match.play(botActs ? choice(match.state) : pick(chance, aquarius.legal(match.state)));
    }
    return match.status().winners.includes(game % 2);
  });
  expect(wins.length).toBeGreaterThanOrEqual(30);
});
