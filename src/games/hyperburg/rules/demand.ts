import { FACES, opposite } from './space.ts';
import { TERRAINS, type Terrain } from './terms.ts';

/**
 * The terrains that a cell's neighbours turn toward it, or that a tile shows, at three bits a face.
 * A face without a neighbour is 0, so that two demands on different faces add up with `|`.
 */
export type Demand = number;

const BITS = 3;
const ONE_FACE = 0b111;
const LOWEST_BITS = 0o111111;

export function demanding(face: number, terrain: Terrain): Demand {
  return (TERRAINS.indexOf(terrain) + 1) << (face * BITS);
}

export function demanded(demand: Demand, face: number): Terrain | undefined {
  const code = (demand >> (face * BITS)) & ONE_FACE;
  return code === 0 ? undefined : TERRAINS[code - 1];
}

/** What a tile that shows `shown` demands of the cell beyond one of its faces. */
export function across(shown: Demand, face: number): Demand {
  return ((shown >> (face * BITS)) & ONE_FACE) << (opposite(face) * BITS);
}

/** Whether a tile that shows `shown` fits (HB-14). */
export function meets(shown: Demand, demand: Demand): boolean {
  const touched = ((demand | (demand >> 1) | (demand >> 2)) & LOWEST_BITS) * ONE_FACE;
  return (shown & touched) === demand;
}

export function clashes(shown: Demand, demand: Demand): number[] {
  return FACES.filter((face) => !meets(shown, demand & (ONE_FACE << (face * BITS))));
}

export function facesTouching(demand: Demand): number {
  let count = 0;
  for (let rest = demand; rest > 0; rest >>= BITS) if (rest & ONE_FACE) count++;
  return count;
}

/** Whether every neighbour shows an empty face, so that no feature can be continued. */
export const isBare = (demand: Demand): boolean => (demand & ~LOWEST_BITS) === 0;
