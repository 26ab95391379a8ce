import type { GameTypes } from '../core/game.ts';
import type { Stretch } from '../core/reel.ts';

export const MAX_MOVES_AHEAD = 50;

export interface ReplayAnswer<T extends GameTypes = GameTypes> extends Stretch<T> {
  /** How many moves the game has now. */
  moves: number;
}
