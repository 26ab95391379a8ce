export type Cell = readonly [x: number, y: number, z: number];

/** No tile lies further out along any axis. */
export const REACH = 1_000_000;

/** They look toward +x, −x, +y, −y, +z and −z (HB-1). */
export const FACES = [0, 1, 2, 3, 4, 5];

export const opposite = (face: number): number => face ^ 1;
export const adjacent = (a: number, b: number): boolean => a !== b && a !== opposite(b);

export function beyond(cell: Cell, face: number): Cell {
  const step = face & 1 ? -1 : 1;
  if (face < 2) return [cell[0] + step, cell[1], cell[2]];
  return face < 4 ? [cell[0], cell[1] + step, cell[2]] : [cell[0], cell[1], cell[2] + step];
}

/** By x, then y, then z. */
export const compareCells = (a: Cell, b: Cell): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

export const distanceOut = (cell: Cell): number =>
  Math.max(Math.abs(cell[0]), Math.abs(cell[1]), Math.abs(cell[2]));

export const cellName = (cell: Cell): string => `(${cell.join(', ')})`;

/** For each of the 24 rotations, the face that each face moves to (HB-9). */
export const ROTATIONS: readonly (readonly number[])[] = [
  '012345 013254 014532 015423 102354 103245 104523 105432',
  '230154 231045 234501 235410 320145 321054 324510 325401',
  '450123 451032 452310 453201 540132 541023 542301 543210',
].flatMap((rows) => rows.split(' ').map((row) => [...row].map(Number)));
