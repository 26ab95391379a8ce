import { availableParallelism } from 'node:os';
import { MAX_BOT_QUEUE } from '../api/limits.ts';
import type { Bots } from '../core/bots.ts';
import { Denial } from './denial.ts';

/** Few enough that each is done well within the time that the bots' pool allows it. */
const AT_ONCE = 4 * availableParallelism();

/** The same bots, with turns and hints served in order, and hints refused while the line is full. */
export function queued(bots: Bots): Bots {
  const line: (() => void)[] = [];
  let load = 0;

  async function inTurn<Result>(think: () => Promise<Result>): Promise<Result> {
    if (++load > AT_ONCE) await new Promise<void>((resolve) => line.push(resolve));
    try {
      return await think();
    } finally {
      load--;
      line.shift()?.();
    }
  }

  return {
    ...bots,
    plan: (question) => inTurn(() => bots.plan(question)),
    async hint(question) {
      if (load < MAX_BOT_QUEUE) return inTurn(() => bots.hint(question));
      throw new Denial(429, `The bots have ${MAX_BOT_QUEUE} moves to think of. Try again soon.`);
    },
  };
}
