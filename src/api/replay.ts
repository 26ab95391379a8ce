import type { GameTypes } from '../core/game.ts';
import type { Stretch } from '../core/reel.ts';

/** For each client address. */
export const REPLAYS_PER_MINUTE = 120;
export const MAX_MOVES_AHEAD = 50;

export interface ReplayAnswer<T extends GameTypes = GameTypes> extends Stretch<T> {
  /** How many moves the game has now. */
  moves: number;
}
