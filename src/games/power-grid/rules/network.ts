import { at, range } from '../../../core/lists.ts';
import type { Board, City, CityId } from './boards.ts';

/** The cities in play, known to the rules by their index here, and the paths between them (PG-22). */
export interface Network {
  /** Sorted. */
  regions: string[];
  cities: City[];
  indexOf: Map<CityId, number>;
  /** The cost of the cheapest path between any two cities. */
  distances: number[][];
  /** `nextHops[from][to]` is the next city on that path. */
  nextHops: number[][];
}

function survey(board: Board, regions: string[]): Network {
  const cities = board.cities.filter(({ region }) => regions.includes(region));
  const indexOf = new Map(cities.map(({ id }, index) => [id, index]));
  const all = range(cities.length);
  const distances = all.map((from) =>
    all.map((to) => (from === to ? 0 : Number.POSITIVE_INFINITY)),
  );
  const nextHops = all.map(() => [...all]);
  for (const [one, other, cost] of board.links) {
    const [a, b] = [indexOf.get(one), indexOf.get(other)];
    if (a === undefined || b === undefined) continue;
    at(distances, a)[b] = cost;
    at(distances, b)[a] = cost;
  }
  // Floyd and Warshall's method.
  for (const [via, onward] of distances.entries()) {
    for (const [from, row] of distances.entries()) {
      const hops = at(nextHops, from);
      for (const to of all) {
        const cost = at(row, via) + at(onward, to);
        if (cost < at(row, to)) [row[to], hops[to]] = [cost, at(hops, via)];
      }
    }
  }
  // `| 0` keeps finite costs small integers, which arrays that once held infinity do not.
  const tidy = distances.map((row) =>
    Array.from(row, (cost) => (Number.isFinite(cost) ? cost | 0 : cost)),
  );
  return { regions, cities, indexOf, distances: tidy, nextHops };
}

/** There are at most 63 sets of regions on a board. */
const networks = new Map<string, Network>();

export function networkOf(board: Board, regions: readonly string[]): Network {
  const sorted = regions.toSorted();
  const key = `${board.id} ${sorted}`;
  const network = networks.get(key) ?? survey(board, sorted);
  networks.set(key, network);
  return network;
}

export function cityIndex({ indexOf }: Network, city: CityId): number {
  const index = indexOf.get(city);
  if (index === undefined) throw new RangeError(`${city} is not in play`);
  return index;
}

/** The cities along the cheapest path, both ends included. */
export function pathBetween({ nextHops }: Network, from: number, to: number): number[] {
  const path = [from];
  for (let here = from; here !== to; path.push(here)) here = at(at(nextHops, here), to);
  return path;
}
