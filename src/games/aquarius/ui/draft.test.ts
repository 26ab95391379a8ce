import { expect, test } from 'vitest';
import { guessChance } from '../../../core/chance.ts';
import { aquarius } from '../rules/index.ts';
import { laid, position, SIX_FIRE } from '../rules/testing.ts';
import { aimed, moveOf, NO_DRAFT, stepBack, turnedOver } from './draft.ts';
import { outlook, previewOf } from './preview.ts';

const { state } = position({
  hands: [['rows-af', 'whole-a2', 'move-1'], []],
  table: [laid('whole-a1', 0, 0), laid('rows-ae', 1, 0)],
});
const legal = aquarius.legal(state);
const holding = (card) => ({ ...NO_DRAFT, card });

test('a card is turned for the player only where it would not fit as held', () => {
  expect(aimed(holding('rows-af'), { cell: { x: 0, y: -1 } }, legal).turned).toBe(true);
  expect(aimed(holding('rows-af'), { cell: { x: -1, y: 0 } }, legal).turned).toBe(false);
  expect(aimed(turnedOver(holding('rows-af')), { cell: { x: -1, y: 0 } }, legal).turned).toBe(true);
  expect(turnedOver(holding('whole-a2')).turned).toBe(false);
});

test('Move a Card is drafted as a card, a target and a cell, and undone in reverse', () => {
  const lifted = aimed(holding('move-1'), { laid: laid('rows-ae', 1, 0) }, legal);
  const placed = aimed(lifted, { cell: { x: 0, y: 1 } }, legal);
  expect(moveOf(lifted, 0)).toBeUndefined();
  expect(legal).toContainEqual(moveOf(placed, 0));
  expect([stepBack(placed), stepBack(lifted), stepBack(holding('move-1'))]).toEqual([
    lifted,
    holding('move-1'),
    NO_DRAFT,
  ]);
});

test.each([
  [['fire', 'air', 'earth', 'space', 'water'], 'This wins you the game!'],
  [['water', 'fire', 'earth', 'space', 'air'], 'Careful: whoever holds fire would win.'],
])('a preview says the same whatever the secrets are guessed to be', (goals, words) => {
  const view = position({
    goals,
    hands: [['rows-fw'], ['zap-1']],
    table: SIX_FIRE,
    deck: ['zap-2'],
  }).view(0);
  const move = { seat: 0, type: 'place', card: 'rows-fw', x: 0, y: 6, turned: false };
  for (const guess of 'abcdefghij') {
    expect(outlook(previewOf(aquarius.imagine(view, guessChance(guess)), move))).toBe(words);
  }
});
