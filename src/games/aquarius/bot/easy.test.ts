import { expect, test } from 'vitest';
import { guessChance, pick } from '../../../core/chance.ts';
import { range } from '../../../core/lists.ts';
import { botMove } from '../../bots.ts';
import { aquarius } from '../rules/index.ts';
import { laid, load, position, SIX_FIRE } from '../rules/testing.ts';

const choice = (state, ms) => botMove('aquarius', 'easy', aquarius.view(state, state.turn), ms);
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
