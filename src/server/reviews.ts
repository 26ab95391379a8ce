import type { ReviewStatus } from '../api/answers.ts';
import { MAX_REVIEWS } from '../api/limits.ts';
import type { Bots, Stretch } from '../core/bots.ts';
import { at, range } from '../core/lists.ts';
import type { Review } from '../core/review.ts';
import { ReviewClaims } from '../store/reviewing.ts';
import type { Chores } from './chores.ts';
import { Denial } from './denial.ts';
import { CLAIM_MS, type LiveTables } from './live-tables.ts';
import type { Needs } from './needs.ts';
import type { Table } from './table.ts';

/** A game is reviewed in this many stretches, which is how its progress is known. */
const STRETCHES = 24;
const MISTAKES_A_SEAT = 4;

interface Job {
  progress: number;
  failure?: unknown;
}

function wholeGame(table: Table): Stretch {
  if (!table.match || table.phase !== 'over')
    throw new Denial(409, 'A game is reviewed once it is over.');
  const all = range(table.seats.length);
  const people = all.filter((seat) => at(table.seats, seat).kind === 'person');
  return {
    record: table.match.record(),
    from: 0,
    to: table.match.moves.length,
    seats: people.length > 0 ? people : all,
  };
}

function joined(parts: Review[], { seats }: Stretch): Review {
  const worstFirst = parts.flatMap(({ mistakes }) => mistakes).sort((a, b) => b.loss - a.loss);
  const kept = seats.flatMap((seat) =>
    worstFirst.filter((mistake) => mistake.seat === seat).slice(0, MISTAKES_A_SEAT),
  );
  return {
    measure: at(parts, 0).measure,
    points: parts.flatMap(({ points }) => points),
    mistakes: worstFirst.filter((mistake) => kept.includes(mistake)),
  };
}

/**
 * Reviews under way, each on one server. A finished one is an entry of its table; one that a crash
 * cut off starts again when asked for.
 */
export class Reviews {
  readonly #tables: LiveTables;
  readonly #bots: Bots;
  readonly #chores: Chores;
  readonly #claims: ReviewClaims;
  readonly #running = new Map<string, Job>();

  constructor({ tables, bots, chores, store }: Needs) {
    this.#tables = tables;
    this.#bots = bots;
    this.#chores = chores;
    this.#claims = new ReviewClaims(store);
  }

  /** Starts the review if there is none. A failure is thrown once, and the next call tries again. */
  ask(id: string): Promise<ReviewStatus> {
    // The table's line waits for this, so two requests cannot both start one.
    return this.#tables.read(id, async (table): Promise<ReviewStatus> => {
      if (table.review) return { progress: 1, review: table.review };
      const job = this.#running.get(id) ?? (await this.#findOrStart(id, wholeGame(table)));
      if (job.failure === undefined) return { progress: job.progress, review: null };
      this.#running.delete(id);
      await this.#claims.release(id);
      throw job.failure;
    });
  }

  /** Tells the other servers how far each review is, which also keeps them from starting it. */
  async report(): Promise<void> {
    for (const [id, { progress }] of this.#busy()) {
      await this.#claims.report(id, progress, Date.now() + CLAIM_MS);
    }
  }

  #busy(): [string, Job][] {
    return [...this.#running].filter(([, { failure }]) => failure === undefined);
  }

  async #findOrStart(id: string, whole: Stretch): Promise<Job> {
    const now = Date.now();
    const progress = await this.#claims.progress(id, now);
    if (progress !== undefined) return { progress };
    if (this.#busy().length >= MAX_REVIEWS) {
      throw new Denial(
        429,
        `The server is reviewing ${MAX_REVIEWS} games already. Try again soon.`,
      );
    }
    const job: Job = { progress: 0 };
    this.#running.set(id, job);
    let claimed = false;
    try {
      claimed = await this.#claims.claim(id, now, now + CLAIM_MS);
    } finally {
      if (!claimed) this.#running.delete(id);
    }
    if (claimed) this.#work(id, whole, job).catch((failure) => Object.assign(job, { failure }));
    return job;
  }

  async #work(id: string, whole: Stretch, job: Job): Promise<void> {
    const length = Math.ceil(whole.to / STRETCHES);
    const parts: Review[] = [];
    for (let from = 0; from < whole.to; from += length) {
      job.progress = from / whole.to;
      parts.push(await this.#bots.review({ ...whole, from, to: from + length }));
      if (this.#chores.signal.aborted) return;
    }
    const review = joined(parts, whole);
    await this.#tables.write(
      id,
      (table) => (table.review ? undefined : { type: 'reviewed', review }),
      () => undefined,
    );
    this.#running.delete(id);
  }
}
