import type { GameTypes, Seat, Status, Viewer } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import type { ProblemJson } from '../core/problem.ts';
import type { Review } from '../core/review.ts';
import type { Update } from '../core/sight.ts';

/** Who sits in a seat, as anyone may know it. */
export type Occupant = { name: string; bot?: Level } | { open: true } | { closed: true };

/** A table is `abandoned` when it reaches the limit on moves. */
export type Phase = 'waiting' | 'playing' | 'over' | 'abandoned';

/** What anyone with the link may know of a table, beside the game's own view. */
export interface Summary extends Status {
  id: string;
  game: string;
  options: object;
  seats: Occupant[];
  phase: Phase;
  index: number;
  seedHash: string;
  /** Whether the host allows hints. */
  hints: boolean;
  /** The table that this one is a rematch of, and the one that is its rematch. */
  previous: string | null;
  rematch: string | null;
}

export interface Created {
  id: string;
  hostToken: string;
  seats: (Occupant & { token?: string })[];
}

export interface Joined {
  seat: Seat;
  token: string;
}

export interface SeatSummary extends Summary {
  /** The caller's seat. */
  seat: Viewer;
}

export interface ReviewStatus {
  /** From 0 to 1. */
  progress: number;
  review: Review | null;
}

export interface ErrorBody extends Omit<ProblemJson, 'code'> {
  code: ProblemJson['code'] | 'server-error';
}

/** The events of the move or plan that led to `index`; with index 0, those before the first. */
export interface Told<T extends GameTypes = GameTypes> {
  index: number;
  events: T['event'][];
  /** Set if the table made the move, since open facts left the seat no other. */
  forced?: true;
  /** The seat that then took a hint, if one did. */
  hinted?: Seat;
}

/** The standing orders of the seats that a listener holds. */
export type OwnOrders<T extends GameTypes = GameTypes> = Record<Seat, T['order']>;

/**
 * A page that holds one seat is told the game as that seat. Any other is told it as a spectator,
 * and also gets the view of each seat that it holds. The lists `views` and `updates` start with
 * the viewer that the events are for.
 */
export type SocketMessage<T extends GameTypes = GameTypes> =
  | {
      type: 'table';
      summary: Summary;
      /** For each token in the `listen` message, the seat that it holds. */
      held: Viewer[];
      host: boolean;
      views: T['view'][];
      history: Told<T>[];
      orders: OwnOrders<T>;
    }
  | ({ type: 'moved'; phase: Phase; updates: Update<T>[]; orders: OwnOrders<T> } & Status & Told<T>)
  | { type: 'ordered'; orders: OwnOrders<T> }
  | { type: 'hinted'; seat: Seat }
  | { type: 'rematch'; id: string }
  | { type: 'beat' }
  | { type: 'error'; error: ErrorBody };

/** A socket closed with this code should not be opened again: there is no such table. */
export const CLOSE_UNKNOWN_TABLE = 4404;
