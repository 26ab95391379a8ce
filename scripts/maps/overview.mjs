import { around } from '../../src/games/power-grid/ui/map/sizes.ts';

/** The region picker's shape, as in `region-picker.css`, and its least width in pixels. */
const SHAPE = 4 / 3;
const NARROWEST = 320;
/** How far past the cities it follows the country. */
const REACH = 150;

const speck = ([left, top]) => ({ left, top, width: 0, height: 0 });

/** The box that the region picker shows. */
export function overviewOf(cities, country) {
  const places = cities.map(({ x, y }) => [x, y]);
  const near = around(places.map(speck), REACH);
  const shown = country
    .flat()
    .filter(
      ([x, y]) =>
        x > near.left && x < near.left + near.width && y > near.top && y < near.top + near.height,
    );
  const box = around([...places, ...shown].map(speck), 24);
  const width = 4 * Math.ceil(Math.max(box.width, box.height * SHAPE) / 4);
  const height = width / SHAPE;
  return {
    left: Math.round(box.left + (box.width - width) / 2),
    top: Math.round(box.top + (box.height - height) / 2),
    width,
    height,
  };
}

/** Where each region's button goes: near its middle, and clear of water and the other buttons. */
export function labelPlaces(board, cities, overview) {
  const pixel = overview.width / NARROWEST;
  const taken = cities
    .filter((_, index) => board.cities[index].water > 0)
    .map(({ x, y }) => ({ x, y, w: 8 * pixel, h: 6 * pixel }));
  return board.regions.map(({ id, name }) => {
    const own = cities.filter((_, index) => board.cities[index].region === id);
    const middle = (axis) => own.reduce((sum, city) => sum + city[axis], 0) / own.length;
    const w = Math.min(48, 14 + 3 * name.length) * pixel;
    const h = (name.length > 12 ? 16 : 13) * pixel;
    const places = [];
    for (let dx = -160; dx <= 160; dx += 8)
      for (let dy = -160; dy <= 160; dy += 8) {
        const [x, y] = [Math.round(middle('x') + dx), Math.round(middle('y') + dy)];
        const blocked =
          Math.abs(x - overview.left - overview.width / 2) + w > overview.width / 2 ||
          taken.some((box) => Math.abs(box.x - x) < box.w + w && Math.abs(box.y - y) < box.h + h);
        places.push({ x, y, w, h, fault: Math.hypot(dx, dy) + (blocked ? 1000 : 0) });
      }
    const [best] = places.sort((a, b) => a.fault - b.fault);
    taken.push(best);
    return [best.x, best.y];
  });
}
