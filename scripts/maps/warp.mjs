/** How far a city's push on the land reaches, and how hard it is. */
const REACH = 85;
const PUSH = 0.022;

/** The map that puts `cities` exactly across `size`. */
function fitting(cities, size) {
  const [[left, scaleX], [top, scaleY]] = size.map((span, axis) => {
    const values = cities.map((city) => city[axis]);
    const least = Math.min(...values);
    return [least, span / (Math.max(...values) - least)];
  });
  return ([x, y]) => [(x - left) * scaleX, (y - top) * scaleY];
}

/** One small step in which every city pushes the land away from itself. */
function swelling(cities) {
  return ([x, y]) => {
    let [toX, toY] = [x, y];
    for (const [cityX, cityY] of cities) {
      const [dx, dy] = [x - cityX, y - cityY];
      const push = PUSH / (1 + (dx * dx + dy * dy) / REACH ** 2);
      toX += dx * push;
      toY += dy * push;
    }
    return [toX, toY];
  };
}

/** A smooth map of the plane, as in a cartogram, which gives crowded cities more land. */
export function warpFor(cities, { swell, size }) {
  const steps = [];
  let moved = cities;
  const take = (step) => {
    steps.push(step);
    moved = moved.map(step);
  };
  take(fitting(moved, size));
  for (let round = 0; round < swell; round++) {
    take(swelling(moved));
    take(fitting(moved, size));
  }
  return (point) => steps.reduce((at, step) => step(at), point);
}
