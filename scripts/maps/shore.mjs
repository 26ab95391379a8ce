import { polygonContains } from 'd3-polygon';
import simplify from 'simplify-js';

const CELL = 8;
const MARGIN = 200;

/** A quick measure of how far inside the country a point is; it is negative outside. */
export function inlandOf(country, [width, height]) {
  const rings = country.map((ring) =>
    simplify(
      ring.map(([x, y]) => ({ x, y })),
      2,
    ).map(({ x, y }) => [x, y]),
  );
  const coast = country
    .flat()
    .filter(([x, y]) => x > -MARGIN && x < width + MARGIN && y > -MARGIN && y < height + MARGIN);
  const known = new Map();
  function corner(column, row) {
    const key = column * 4096 + row;
    if (!known.has(key)) {
      const [x, y] = [column * CELL, row * CELL];
      let nearest = Infinity;
      for (const at of coast) nearest = Math.min(nearest, (at[0] - x) ** 2 + (at[1] - y) ** 2);
      const inside = rings.filter((ring) => polygonContains(ring, [x, y])).length % 2 === 1;
      known.set(key, Math.sqrt(nearest) * (inside ? 1 : -1));
    }
    return known.get(key);
  }
  return (x, y) => corner(Math.round(x / CELL), Math.round(y / CELL));
}
