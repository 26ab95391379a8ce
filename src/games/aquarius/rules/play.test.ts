import { expect, test } from 'vitest';
import { aquarius } from './index.ts';
import { laid, position, SIX_FIRE, stateOf } from './testing.ts';

const place = (card, x, y, rest) => ({ seat: 0, type: 'place', card, x, y, ...rest });
const act = (type, rest) => ({ seat: 0, type, card: `${type}-1`, ...rest });
const DRAWS = ['zap-3', 'move-3', 'trade-hands-3', 'trade-goals-3', 'zap-2'];

test.each([
  ['AQ-5', { ...place('whole-e1', 1, 0), seat: 1 }],
  ['AQ-5', place('whole-e1', 1, 0)],
  ['AQ-5', place('joker', 1, 0)],
  ['AQ-6', place('rows-af', 0, 0)],
  ['AQ-7', place('rows-af', 1, 1)],
  ['AQ-7', place('rows-af', 0, -1)],
  ['AQ-10', act('zap', { card: 'wild', target: 'whole-a1' })],
  ['AQ-11', { seat: 0, type: 'pass' }],
  ['AQ-12', place('zap-1', 1, 0)],
  ['AQ-12', act('shuffle-hands', { card: 'zap-1' })],
  ['AQ-13', act('trade-hands', { with: 0 })],
  ['AQ-15', act('trade-goals', { with: 2 })],
  ['AQ-17', act('zap', { target: 'whole-e1' })],
  ['AQ-18', act('move', { target: 'whole-a1', x: 1, y: 0 })],
])('%s refuses %j', (rule, move) => {
  const match = position({
    hands: [['rows-af', 'wild', 'zap-1', 'move-1', 'trade-hands-1', 'trade-goals-1'], ['whole-e1']],
  });
  const before = stateOf(match);
  expect(() => match.play(aquarius.schemas.move.parse(move))).toThrow(
    expect.objectContaining({ details: { rule } }),
  );
  expect(stateOf(match)).toEqual(before);
});

const AROUND = [
  laid('whole-e1', 0, -1),
  laid('whole-f1', 1, 0),
  laid('whole-s1', 0, 1),
  laid('whole-w1', -1, 0),
];

test.each([
  ['one element, nothing', 0, 'quad-efsw', AROUND.slice(0, 1), {}],
  ['two elements, one card', 1, 'quad-efsw', AROUND.slice(0, 2), {}],
  ['four elements, three cards', 3, 'quad-efsw', AROUND, {}],
  ['a bonus declined, nothing', 0, 'quad-efsw', AROUND, { bonus: false }],
  ['the wild, nothing', 0, 'wild', AROUND, {}],
  ['a connection to the wild is left out', 0, 'quad-efsw', [AROUND[0], laid('wild', 1, 0)], {}],
])('AQ-9 and AQ-10: %s', (_, drawn, card, table, rest) => {
  const match = position({
    hands: [[card], []],
    table,
    deck: DRAWS,
    moves: [place(card, 0, 0, rest)],
  });
  expect(stateOf(match).hands[0]).toEqual(DRAWS.slice(0, drawn).sort());
});

test('AQ-8: an empty table takes a card at (0, 0) only, either way up', () => {
  const { state } = position({ hands: [['rows-af'], []], table: [] });
  expect(aquarius.legal(state)).toEqual(
    [false, true].map((turned) => place('rows-af', 0, 0, { turned })),
  );
  expect(aquarius.check(state, place('rows-af', 1, 0, { turned: false })).rule).toBe('AQ-8');
});

test('AQ-6: the grid has no edge, and far cells do not wrap onto near ones', () => {
  const table = [laid('whole-a1', 16_383, 0), laid('whole-e1', 2 ** 50, -(2 ** 50))];
  const match = position({ hands: [['whole-a2'], []], table });
  expect(aquarius.check(match.state, place('whole-a2', -16_384, 1, { turned: false })).rule).toBe(
    'AQ-7',
  );
  match.play(place('whole-a2', 16_384, 0, { turned: false }));
  expect(stateOf(match).chains.air).toBe(2);
});

test.each([
  [false, 'clockwise', ['fire', 'air', 'earth', 'space', 'water']],
  [false, 'counterclockwise', ['earth', 'fire', 'air', 'space', 'water']],
  [true, 'clockwise', ['water', 'air', 'earth', 'fire', 'space']],
])('AQ-16: spare goals %s, %s', (spareGoals, direction, goals) => {
  const moves = [act('rotate-goals', { direction })];
  expect(
    stateOf(position({ hands: [['rotate-goals-1'], [], []], options: { spareGoals }, moves }))
      .goals,
  ).toEqual(goals);
});

test('AQ-14: a fixed shuffle is dealt from the player, unless it is not the gathered cards', () => {
  const hands = [['wild'], ['shuffle-hands-1', 'zap-1', 'zap-2'], ['move-1']];
  const dealt = (order) =>
    stateOf(
      position({ hands, toAct: 1, shuffles: [order], moves: [act('shuffle-hands', { seat: 1 })] }),
    ).hands;
  expect(dealt(['wild', 'zap-1', 'zap-2', 'move-1'])).toEqual([
    ['zap-2'],
    ['move-1', 'wild'],
    ['zap-1'],
  ]);
  expect(dealt(['wild']).flat().sort()).toEqual(['move-1', 'wild', 'zap-1', 'zap-2']);
});

test('AQ-18: a card may go back into its own cell only the other way up', () => {
  const { state } = position({
    hands: [['move-1'], []],
    table: [laid('whole-a1', 0, 0), laid('rows-af', 1, 0)],
  });
  const back = (turned) =>
    aquarius.check(state, act('move', { target: 'rows-af', x: 1, y: 0, turned }));
  expect([back(true), back(false)?.rule]).toEqual([undefined, 'AQ-18']);
});

/** Below `SIX_FIRE`, so that the wild at (0, 6) makes seven of both. */
const SIX_AIR = [
  laid('whole-a1', 0, 7),
  laid('cols-ae', 0, 8),
  laid('cols-as', 0, 9),
  laid('cols-aw', 0, 10),
  laid('fall-ae', 0, 11),
  laid('whole-a2', 1, 11),
];

test.each([
  ['a seat wins on the turn of another', ['air', 'fire', 'earth'], SIX_FIRE, [1]],
  ['a chain for a spare goal ends nothing', ['air', 'earth', 'space'], SIX_FIRE, []],
  ['the mover wins alone', ['air', 'fire', 'earth'], [...SIX_FIRE, ...SIX_AIR], [0]],
  ['others share', ['earth', 'fire', 'air'], [...SIX_FIRE, ...SIX_AIR], [1, 2]],
])('AQ-21 to AQ-23: %s', (_, held, table, winners) => {
  const goals = [...new Set([...held, 'air', 'earth', 'fire', 'space', 'water'])];
  const match = position({
    hands: [['wild'], [], []],
    goals,
    table,
    deck: DRAWS,
    moves: [place('wild', 0, 6)],
  });
  expect(match.status().winners).toEqual(winners);
});

test('AQ-25: the game ends after a move that leaves the deck empty and every hand stuck', () => {
  const match = position({
    hands: [['whole-a2'], []],
    deck: ['whole-e1'],
    moves: [place('whole-a2', 1, 0)],
  });
  expect(aquarius.legal(match.state)).toEqual([{ seat: 1, type: 'pass' }]);
  match.play({ seat: 1, type: 'pass' });
  expect(stateOf(match)).toMatchObject({ over: true, ending: 'exhausted', winners: [0] });
});
