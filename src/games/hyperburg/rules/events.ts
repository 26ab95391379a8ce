import type { Seat } from '../../../core/game.ts';
import type { Cell } from './space.ts';
import type { Kind } from './terms.ts';

/** A follower as records, views and events write it. */
export interface Standing {
  seat: Seat;
  at: Cell;
  spot: number;
}

/** All of them are open to everyone. */
export type Event =
  | { type: 'started'; first: Seat; tiles: number }
  | { type: 'placed'; seat: Seat; at: Cell; tile: string; touching: number; bonus: number }
  | { type: 'discarded'; seat: Seat; tile: string }
  | { type: 'declined'; seat: Seat }
  | ({ type: 'followed'; kind: Kind } & Standing)
  | {
      type: 'scored';
      kind: Kind;
      /** False in the final scoring, where the followers stay; otherwise they have gone home. */
      complete: boolean;
      /** For a cloister, its own tile and its neighbours. */
      tiles: number;
      ports: number;
      points: number;
      scorers: Seat[];
      followers: Standing[];
    }
  | { type: 'ended'; winners: Seat[]; points: number };

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
