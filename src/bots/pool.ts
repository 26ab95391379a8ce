import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

/** A task that has run this long is taken to be stuck, and its thread is stopped. */
const OVERRUN_MS = { plan: 10_000, hint: 10_000, review: 300_000 };
const IDLE_MS = 5 * 60_000;

type Task = keyof typeof OVERRUN_MS;

/** Worker threads for the tasks that a module exports. Reviews have a thread apart, so no move waits on one. */
export class BotPool {
  readonly #moves: Piscina;
  readonly #reviews: Piscina;
  readonly #overrunMs: Record<Task, number>;

  constructor(tasks: URL, overrunMs = OVERRUN_MS) {
    const common = { filename: tasks.href, minThreads: 0, idleTimeout: IDLE_MS };
    this.#moves = new Piscina({ ...common, maxThreads: Math.max(2, availableParallelism()) });
    this.#reviews = new Piscina({ ...common, maxThreads: 1 });
    this.#overrunMs = overrunMs;
  }

  /** Rejects if the task throws, overruns or kills its thread. */
  run<Result>(name: Task, input: object): Promise<Result> {
    const pool = name === 'review' ? this.#reviews : this.#moves;
    return pool.run(input, { name, signal: AbortSignal.timeout(this.#overrunMs[name]) });
  }

  async close(): Promise<void> {
    await Promise.all([this.#moves.destroy(), this.#reviews.destroy()]);
  }
}
