import type { Point } from './sizes.ts';

export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** Cities lie in no rows, so an arrow leads to a near one roughly that way, not a far one dead ahead. */
export function nearestCity<Placed extends { place: Point }>(
  cities: readonly Placed[],
  [fromX, fromY]: Point,
  [right, down]: Point,
): Placed | undefined {
  return cities
    .map((city) => {
      const [x, y] = [city.place[0] - fromX, city.place[1] - fromY];
      return { city, along: x * right + y * down, across: Math.abs(x * down + y * right) };
    })
    .filter(({ along, across }) => along > across / 3)
    .sort((a, b) => a.along + 2 * a.across - (b.along + 2 * b.across))[0]?.city;
}
