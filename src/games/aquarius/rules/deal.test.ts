import { expect, test } from 'vitest';
import { actionOf, DECK, faceOf, WILD } from './deck.ts';
import { aquarius } from './index.ts';
import { ELEMENTS } from './terms.ts';
import { laid, load, position, SIX_FIRE, stateOf } from './testing.ts';

test('AQ-1: 74 cards, with 24 panels of each element', () => {
  const panels = DECK.filter((card) => !actionOf(card) && card !== WILD).flatMap(
    (card) => faceOf(card).panels,
  );
  expect(new Set(DECK).size).toBe(74);
  expect(DECK.filter(actionOf)).toHaveLength(18);
  for (const element of ELEMENTS)
    expect(panels.filter((panel) => panel === element)).toHaveLength(24);
});

test('AQ-3: cards are dealt one at a time, and an action turned up goes into the middle', () => {
  const top = [
    'whole-a1',
    'whole-e1',
    'whole-a2',
    'whole-e2',
    'rows-ae',
    'rows-af',
    'zap-1',
    'wild',
    'move-1',
  ];
  const { hands, table, deck } = stateOf(load(2, { setup: { deck: top, first: 1 } }));
  expect(hands).toEqual([
    ['rows-ae', 'whole-a1', 'whole-a2'],
    ['move-1', 'rows-af', 'whole-e1', 'whole-e2'],
  ]);
  expect(table).toEqual([laid('wild', 0, 0)]);
  // 33 of the other 67 lay above it, and two have been taken since.
  expect(deck.indexOf('zap-1')).toBe(31);
});

test('AQ-4: the setup overrides the longest hair, which overrides chance', () => {
  expect(load(4, { options: { longestHair: 3 } }).status().toAct).toBe(3);
  expect(load(4, { options: { longestHair: 3 }, setup: { first: 0 } }).status().toAct).toBe(0);
  expect(new Set([...'abcdefghijkl'].map((seed) => load(2, { seed }).status().toAct)).size).toBe(2);
});

test('the longest hair keeps its owner when other seats drop out', () => {
  const fitted = (kept) => aquarius.fitOptions({ longestHair: 2, spareGoals: true }, kept);
  expect(fitted([0, 2])).toEqual({ longestHair: 1, spareGoals: true });
  expect(fitted([0, 1]).longestHair).toBeNull();
});

const hands = [[], []];

test.each([
  ['players, not 6', () => load(6, {})],
  ['seats are 0 to 1', () => load(2, { options: { longestHair: 2 } })],
  ['seats are 0 to 1', () => load(2, { setup: { first: 2 } })],
  ['no card "joker"', () => load(2, { setup: { deck: ['joker'] } })],
  ['wild twice', () => load(2, { setup: { deck: ['wild', 'wild'] } })],
  ['wild twice', () => load(2, { setup: { shuffles: [['wild', 'wild']] } })],
  [
    'each element once',
    () => load(2, { setup: { goals: ['air', 'air', 'fire', 'space', 'water'] } }),
  ],
  [
    'cannot also have',
    () => load(2, { setup: { first: 0, position: position({ hands }).head.setup.position } }),
  ],
  ['needs 3 hands', () => load(3, { setup: position({ hands }).head.setup })],
  ['seats are 0 to 1', () => position({ hands, toAct: 2 })],
  ['whole-a1 twice', () => position({ hands, deck: ['whole-a1'] })],
  [
    'two cards at (0, 0)',
    () => position({ hands, table: [laid('wild', 0, 0), laid('rows-ae', 0, 0)] }),
  ],
  ['action zap-1 on the table', () => position({ hands, table: [laid('zap-1', 0, 0)] })],
  ['no action', () => position({ hands, discard: ['wild'] })],
  [
    'seat 2 has already won',
    () => position({ hands: [[], [], []], table: [...SIX_FIRE, laid('wild', 0, 6)] }),
  ],
])('a bad setup is refused: %s', (cause, action) => {
  expect(action).toThrow(
    expect.objectContaining({ code: 'bad-record', message: expect.stringContaining(cause) }),
  );
});
