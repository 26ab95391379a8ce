import { expect, test } from 'vitest';
import { newsOf } from './news.ts';

const declined = { type: 'declined', seat: 2 };
const placed = (bonus) => ({ type: 'placed', seat: 1, bonus });
const scored = (points) => ({ type: 'scored', points });

test('points that others made outlast the moves after them', () => {
  const meanwhile = [scored(2), placed(1), scored(4), placed(0), declined];
  expect(newsOf([declined], meanwhile)).toEqual([placed(1), scored(4)]);
});

test('without points, the news is the last move', () => {
  expect(newsOf([declined], [placed(0), declined])).toEqual([declined]);
});

test('the end is told alone', () => {
  const last = [declined, scored(3), { type: 'ended' }];
  expect(newsOf(last, last)).toEqual([{ type: 'ended' }]);
});
