import { guessChance } from '../core/chance.ts';
import type { GameTypes } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import type { Mind, Thought } from './mind.ts';
import { race } from './race.ts';

export interface Limits {
  /** Without it the bot does a fixed amount of work, and the same view gives the same plan. */
  ms?: number;
  work?: number;
}

/** The share of the allowed time spent thinking; the rest covers the step under way and the answer. */
const THINKING_SHARE = 0.8;

export function thoughtAbout(view: object, limits: Limits = {}): Thought {
  const { ms = Number.POSITIVE_INFINITY, work = 1 } = limits;
  const deadline = performance.now() + ms * THINKING_SHARE;
  return {
    chance: guessChance(JSON.stringify(view)),
    work,
    outOfTime: () => performance.now() >= deadline,
  };
}

/** A bot's plan for the seat to act, from that seat's view. */
export function decide<T extends GameTypes>(
  mind: Mind<T>,
  level: Level,
  view: T['view'],
  limits?: Limits,
): T['move'][] {
  const thought = thoughtAbout(view, limits);
  return level === 'hard' ? race(mind.dilemma(view, thought), thought) : mind[level](view, thought);
}
