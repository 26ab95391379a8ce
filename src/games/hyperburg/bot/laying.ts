import type { Cell } from '../rules/space.ts';
import type { Tile } from '../rules/tile.ts';

/** A tile being tried in a cell. */
export interface Laying {
  at: Cell;
  tile: Tile;
}

/** The face of `from` beyond which `to` lies; −1 if they are not neighbours. */
export function faceToward(from: Cell, to: Cell): number {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  if (Math.abs(x) + Math.abs(y) + Math.abs(z) !== 1) return -1;
  return x ? Number(x < 0) : y ? 2 + Number(y < 0) : 4 + Number(z < 0);
}

export const isAt = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
