import type { Seat } from '../../../core/game.ts';
import type { Part } from './parts.ts';
import { type Cell, FACES } from './space.ts';
import type { Kind } from './terms.ts';
import type { Tile } from './tile.ts';

/** A tile in the field. */
export interface Laid {
  readonly at: Cell;
  readonly tile: Tile;
  /** One for each of the tile's parts. */
  pieces: Piece[];
}

export interface Follower {
  readonly seat: Seat;
  readonly piece: Piece;
}

/** All that scoring asks of a feature, real or foreseen. */
export interface Measure {
  readonly kind: Kind;
  /** Its faces that look at empty cells; for a cloister, its empty neighbours. */
  open: number;
  tiles: number;
  /** Its faces, open or not: for a sea, its pyramids. */
  faces: number;
  ports: number;
  followers: readonly Follower[];
}

export interface Feature extends Measure {
  readonly pieces: Piece[];
}

export const NOBODY: readonly Follower[] = [];

/** A part of a laid tile. It starts as a feature by itself. */
export class Piece {
  readonly laid: Laid;
  readonly part: Part;
  feature: Feature;

  constructor(laid: Laid, part: Part) {
    const { kind, ports, faces } = part;
    this.laid = laid;
    this.part = part;
    this.feature = {
      kind,
      open: (kind === 'cloister' ? FACES : faces).length,
      tiles: 1,
      faces: faces.length,
      ports,
      followers: NOBODY,
      pieces: [this],
    };
  }
}

export function pieceAt(laid: Laid, spot: number): Piece | undefined {
  const index = laid.tile.partAt[spot] ?? -1;
  return index < 0 ? undefined : laid.pieces[index];
}

export const isFree = ({ followers }: Measure): boolean => followers.length === 0;
export const isComplete = ({ open }: Measure): boolean => open === 0;

/**
 * Closes two faces that meet, and unites their features. The smaller one's pieces are pointed at
 * the larger, so that finding is one step and no piece moves more than log₂ n times.
 */
export function join(a: Feature, b: Feature): void {
  a.open -= 2;
  if (a === b) return;
  const large = a.pieces.length >= b.pieces.length ? a : b;
  const small = large === a ? b : a;
  for (const piece of small.pieces) {
    if (!piece.laid.pieces.some(({ feature }) => feature === large)) large.tiles++;
    piece.feature = large;
    large.pieces.push(piece);
  }
  large.open += small.open;
  large.faces += small.faces;
  large.ports += small.ports;
  if (!isFree(small)) large.followers = [...large.followers, ...small.followers];
}
