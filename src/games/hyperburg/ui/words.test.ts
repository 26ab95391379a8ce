import { expect, test } from 'vitest';
import { Tile } from '../rules/tile.ts';
import { partWords } from './words.ts';

test.each([
  ['TT....', 'town', '2 separate towns, each on 1 face.'],
  ['TT..../t', 'town', 'A town on 2 faces.'],
  ['S.mm..', 'sea', 'A sea on 1 face, with 2 ports.'],
  ['ST....', 'sea', 'A sea on 1 face, with no port.'],
  ['r.....', 'road', 'A road coming to a dead end.'],
  ['rr..../c', 'road', 'A road running through.'],
  ['rwrwr.', 'road', '3 separate roads, each ending at a village.'],
  ['TTrr../t', 'road', '2 separate roads, each ending at the town.'],
  ['S.ww../s', 'river', '2 separate rivers, each ending in the sea.'],
  ['Sm.w..', 'river', 'A river ending in the sea. A river starting at a source.'],
  ['ww..w.', 'river', 'A river branching 3 ways at a lake.'],
  ['....../c', 'cloister', 'A cloister at the centre.'],
])('%s explains its %s', (text, kind, words) => {
  expect(partWords(Tile.of(text), kind)).toBe(words);
});
