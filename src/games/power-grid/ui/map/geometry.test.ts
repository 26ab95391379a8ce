import { expect, test } from 'vitest';
import { BOARDS } from '../../rules/boards.ts';
import { BOARD_IDS } from '../../rules/terms.ts';
import { linkOf, loadGeometry, placeOf, regionOf } from './geometry.ts';
import { cityBox, costBox } from './sizes.ts';

const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

test.each(BOARD_IDS)(
  'on %s everything has a place, and no city or cost overlaps another',
  async (id) => {
    const { cities, links, regions } = BOARDS[id];
    const geometry = await loadGeometry(id);
    const things = [
      ...cities.map((city) => [city.id, cityBox(city, placeOf(geometry, city.id))]),
      ...links.map(([from, to, cost]) => [
        `${from}–${to}`,
        costBox(cost, linkOf(geometry, from, to).cost),
      ]),
    ];
    const clashes = things.flatMap(([name, box], order) =>
      things
        .slice(0, order)
        .flatMap(([other, its]) => (overlap(box, its) ? `${name} on ${other}` : [])),
    );
    expect(clashes).toEqual([]);
    for (const region of regions) expect(regionOf(geometry, region.id).area).toMatch(/^M/);
  },
);
