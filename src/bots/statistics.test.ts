import { expect, test } from 'vitest';
import { interval, median } from './statistics.ts';

test.each([
  [0.5, 100, [0.4038, 0.5962]],
  [0.9, 400, [0.8667, 0.9257]],
  [1, 10, [0.7225, 1]],
])('a share of %d in %i games has Wilson’s interval', (share, games, bounds) => {
  expect(interval(share, games).map((bound) => Number(bound.toFixed(4)))).toEqual(bounds);
});

test('a median is the middle, or between the middle two', () => {
  expect([median([9, 1, 4]), median([10, 1, 2, 4])]).toEqual([4, 3]);
});
