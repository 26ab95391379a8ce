import { useState } from 'react';
import type { Piece } from '../rules/features.ts';

export type Inspection = ReturnType<typeof useInspection>;

interface Pinned {
  index: number;
  piece: Piece;
  /** Whether the camera goes to it. */
  visited: boolean;
}

/** The part that the player is pointing at, or has pinned, since the move at `index`. */
export function useInspection(index: number) {
  const [pointed, setPointed] = useState<{ index: number; piece?: Piece }>();
  const [kept, setPinned] = useState<Pinned>();
  const pinned = kept?.index === index ? kept : undefined;
  return {
    pinned,
    piece: (pointed?.index === index ? pointed.piece : undefined) ?? pinned?.piece,
    point: (piece: Piece | undefined) =>
      setPointed((now) => (now?.index === index && now.piece === piece ? now : { index, piece })),
    pin: (piece?: Piece) => setPinned(piece && { index, piece, visited: false }),
    visit: (piece: Piece) => setPinned({ index, piece, visited: true }),
  };
}
