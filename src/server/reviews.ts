import type { ReviewStatus } from '../api/answers.ts';
import type { Bots, Stretch } from '../core/bots.ts';
import { at, range } from '../core/lists.ts';
import type { Review } from '../core/review.ts';
import { Denial } from './denial.ts';
import type { LiveTables } from './live-tables.ts';
import type { Table } from './table.ts';

/** A game is reviewed in this many stretches, which is how its progress is known. */
const STRETCHES = 24;
const MISTAKES_A_SEAT = 4;
/** More reviews than this at once would each take too long to wait for. */
const MOST_AT_ONCE = 8;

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

/** Reviews under way. A finished one is an entry of its table; one that a crash cut off starts again when asked for. */
export class Reviews {
  readonly #tables: LiveTables;
  readonly #bots: Bots;
  readonly #running = new Map<string, { progress: number; failure?: unknown }>();
  #open = true;

  constructor(tables: LiveTables, bots: Bots) {
    this.#tables = tables;
    this.#bots = bots;
  }

  /** Starts the review if there is none. A failure is thrown once, and the next call tries again. */
  ask(id: string): Promise<ReviewStatus> {
    return this.#tables.read(id, (table) => {
      if (table.review) return { progress: 1, review: table.review };
      const job = this.#running.get(id) ?? this.#start(id, wholeGame(table));
      if (job.failure === undefined) return { progress: job.progress, review: null };
      this.#running.delete(id);
      throw job.failure;
    });
  }

  close(): void {
    this.#open = false;
  }

  #start(id: string, whole: Stretch) {
    const busy = [...this.#running.values()].filter(({ failure }) => failure === undefined);
    if (busy.length >= MOST_AT_ONCE) {
      throw new Denial(
        429,
        `The server is reviewing ${MOST_AT_ONCE} games already. Try again soon.`,
      );
    }
    const job: { progress: number; failure?: unknown } = { progress: 0 };
    this.#running.set(id, job);
    this.#work(id, whole, job).catch((failure) => Object.assign(job, { failure }));
    return job;
  }

  async #work(id: string, whole: Stretch, job: { progress: number }): Promise<void> {
    const length = Math.ceil(whole.to / STRETCHES);
    const parts: Review[] = [];
    for (let from = 0; from < whole.to; from += length) {
      job.progress = from / whole.to;
      parts.push(await this.#bots.review({ ...whole, from, to: from + length }));
      if (!this.#open) return;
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
