import { expect, test } from 'vitest';
import { CATALOGUE } from '../../rules/catalogue.ts';
import { Tile } from '../../rules/tile.ts';
import { PORT } from './buildings.ts';
import { modelOf, sketchOf } from './model.ts';

const CROWDED = ['TTTTww/t', 'Smmmmm', 'SSSSww/s', 'rrrrrr/c', 'rrrwww/c', 'SmTTTT', 'Smwwrr/c'];

test('every kind, lying any way, is drawn with each of its parts, open faces and ports', () => {
  const kinds = [...CATALOGUE.map(({ tile }) => tile), ...CROWDED].map(Tile.of);
  for (const tile of kinds.flatMap((kind) => kind.fittings(0).map((rot) => kind.turned(rot)))) {
    const drawn = modelOf(tile).map(({ figures, anchor }, part) => ({
      faces: figures.flatMap(({ whileOpen }) => whileOpen ?? []),
      ports: figures.filter(({ shape }) => shape === PORT).length,
      sketched: sketchOf(tile)[part].length > 0,
      finite: [...anchor, ...figures.flatMap(({ matrix }) => matrix.elements)].every(
        Number.isFinite,
      ),
    }));
    expect(drawn, tile.text).toEqual(
      tile.parts.map(({ faces, ports }) => ({ faces, ports, sketched: true, finite: true })),
    );
  }
});
