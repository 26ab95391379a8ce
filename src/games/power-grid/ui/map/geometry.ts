import type { Board, CityId } from '../../rules/boards.ts';
import type { BoardId } from '../../rules/terms.ts';
import type { Box, Point } from './sizes.ts';

/** Where everything on a board lies, as `scripts/maps/draw.mjs` writes it. Strings are SVG paths. */
export interface Geometry {
  /** All that is drawn; the land fades into the sea at its edges. */
  sheet: Box;
  /** What the region picker shows. */
  overview: Box;
  land: string;
  borders: string;
  lakes: string;
  country: string;
  /** A region's area reaches past the country, which clips it. */
  regions: Record<string, { area: string; label: Point }>;
  cities: Record<CityId, Point>;
  /** By `linkKey`: the control point of a quadratic curve, and where on it the cost lies. */
  links: Record<string, { bend: Point; cost: Point }>;
}

const loads = new Map<BoardId, Promise<Geometry>>();

/** The same promise for each call, as React's `use` requires. */
export function loadGeometry(board: BoardId): Promise<Geometry> {
  const load: Promise<Geometry> =
    loads.get(board) ?? import(`./geometry/${board}.json`).then((file) => file.default);
  loads.set(board, load);
  return load;
}

export function linkKey(from: CityId, to: CityId): string {
  return [from, to].sort().join(' ');
}

function entry<Value>(entries: Record<string, Value>, key: string): Value {
  const value = entries[key];
  if (value === undefined) throw new Error(`The map has no place for ${key}`);
  return value;
}

export const placeOf = (geometry: Geometry, city: CityId) => entry(geometry.cities, city);

export const regionOf = (geometry: Geometry, region: string) => entry(geometry.regions, region);

export const linkOf = (geometry: Geometry, from: CityId, to: CityId) =>
  entry(geometry.links, linkKey(from, to));

export function linkPath(geometry: Geometry, from: CityId, to: CityId): string {
  const { bend } = linkOf(geometry, from, to);
  return `M${placeOf(geometry, from)}Q${bend} ${placeOf(geometry, to)}`;
}

/** The cities of `regions`, and the links among them. */
export function inPlay(board: Board, regions: readonly string[]): Pick<Board, 'cities' | 'links'> {
  const cities = board.cities.filter(({ region }) => regions.includes(region));
  const ids = new Set(cities.map(({ id }) => id));
  return { cities, links: board.links.filter(([from, to]) => ids.has(from) && ids.has(to)) };
}
