import { type Chance, guessChance } from '../core/chance.ts';
import type { GameTypes } from '../core/game.ts';
import { LEVELS, type Level } from '../core/levels.ts';

export interface Thought {
  /** Seeded from the view, so that the same view gives the same move. */
  chance: Chance;
  /** Once this is true the bot answers with the best move that it has. */
  outOfTime(): boolean;
}

/** A game's bots. Each gets the view of the seat to act and nothing else. */
export interface Bots<T extends GameTypes = GameTypes> {
  easy(view: T['view'], thought: Thought): T['move'];
  normal?(view: T['view'], thought: Thought): T['move'];
  hard?(view: T['view'], thought: Thought): T['move'];
}

/** The share of the allowed time spent thinking; the rest covers the step under way and the answer. */
const THINKING_SHARE = 0.8;

/**
 * The move of the strongest bot that the game has, up to `level`. Without `ms` the bot does a
 * fixed amount of work.
 */
export function decide<T extends GameTypes>(
  bots: Bots<T>,
  level: Level,
  view: T['view'],
  ms = Number.POSITIVE_INFINITY,
): T['move'] {
  const deadline = performance.now() + ms * THINKING_SHARE;
  const strongest = LEVELS.slice(0, LEVELS.indexOf(level) + 1).findLast((name) => bots[name]);
  const bot = bots[strongest ?? 'easy'] ?? bots.easy;
  return bot(view, {
    chance: guessChance(JSON.stringify(view)),
    outOfTime: () => performance.now() >= deadline,
  });
}
