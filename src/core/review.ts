import type { AnyMove, Seat } from './game.ts';

/** Where a game stood before the move at `index`: a figure for each seat. */
export interface Point {
  index: number;
  values: number[];
}

/** A turn that lost its seat `loss` of the chance of winning, judged by what it could know then. */
export interface Mistake {
  index: number;
  seat: Seat;
  loss: number;
  played: AnyMove[];
  better: AnyMove[];
  reason: string;
}

export interface Review {
  /** What the points hold: chances of winning, or scores for a game too long to search. */
  measure: 'chance' | 'score';
  points: Point[];
  /** The worst first. */
  mistakes: Mistake[];
}
