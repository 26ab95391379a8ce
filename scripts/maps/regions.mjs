import { contours } from 'd3-contour';

const CELL = 8;
/** The larger this is, the rounder the borders between regions. */
const SOFTNESS = 14;

/** Borders wander a little, as real ones do. */
function wander(x, y) {
  return [
    x + 5 * Math.sin(y / 23 + x / 71) + 2.5 * Math.sin(y / 8.3 + 1),
    y + 5 * Math.sin(x / 27 - y / 63) + 2.5 * Math.sin(x / 9.1 + 2),
  ];
}

/** Each region's rings: the land that is nearest to its cities and the links among them. */
export function regionAreas(board, { cities, links }, sheet) {
  const regionOf = (placed) => board.cities.find(({ id }) => id === placed.id).region;
  const columns = Math.ceil(sheet.width / CELL);
  const rows = Math.ceil(sheet.height / CELL);
  const pulls = board.regions.map(({ id }) => {
    const seeds = [
      ...cities
        .filter((city) => regionOf(city) === id)
        .flatMap(({ x, y, w }) => [-0.6, 0, 0.6].map((side) => ({ x: x + side * w, y }))),
      ...links.filter(({ from, to }) => regionOf(from) === id && regionOf(to) === id),
    ];
    return Float64Array.from({ length: columns * rows }, (_, cell) => {
      const [x, y] = wander(
        sheet.left + ((cell % columns) + 0.5) * CELL,
        sheet.top + (Math.floor(cell / columns) + 0.5) * CELL,
      );
      let pull = 0;
      for (const seed of seeds)
        pull += Math.exp(-Math.sqrt((seed.x - x) ** 2 + (seed.y - y) ** 2) / SOFTNESS);
      return Math.log(pull);
    });
  });
  return pulls.map((own) => {
    const rivals = pulls.filter((other) => other !== own);
    const lead = own.map((pull, cell) => pull - Math.max(...rivals.map((other) => other[cell])));
    return contours()
      .size([columns, rows])
      .contour(lead, 0)
      .coordinates.flat()
      .map((ring) => ring.map(([x, y]) => [sheet.left + x * CELL, sheet.top + y * CELL]));
  });
}
