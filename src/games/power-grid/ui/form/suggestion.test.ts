import { expect, test } from 'vitest';
import { guessChance } from '../../../../core/chance.ts';
import { range } from '../../../../core/lists.ts';
import { plantOf } from '../../rules/plants.ts';
import { illMatched, movedTo, suggestCards } from './suggestion.ts';

test('the suggestion is the four dams and three star cards that go together', () => {
  const suggestions = range(60).map((seed) => suggestCards('usa', guessChance(String(seed))));
  for (const cards of suggestions) {
    expect(cards.map((id) => plantOf(id).star)).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(illMatched(cards)).toBe(false);
  }
  expect(new Set(suggestions.flat()).size).toBe(12);
});

test('the dams leave on a board without water and come back after it, but not into a base game', () => {
  const usa = { map: 'usa', regions: ['south'], fullDeck: false };
  const italy = movedTo('italy', usa, ['warehouse', 'hydro-20']);
  expect(italy).toEqual({ map: 'italy', newPlants: ['warehouse'], fullDeck: false });
  expect(movedTo('china', italy, italy.newPlants).newPlants).toHaveLength(5);
  expect(movedTo('china', italy, []).newPlants).toEqual([]);
});
