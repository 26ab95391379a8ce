import type { Store } from '../store/store.ts';
import { type BotMove, dueEntry, isDue } from './due.ts';
import type { LiveTables } from './live-tables.ts';
import type { Table } from './table.ts';

const POLL_MS = 1000;
const TABLES_PER_POLL = 100;
const RETRY_MS = 5000;

interface Needs {
  tables: LiveTables;
  store: Store;
  botMove: BotMove;
  report(error: unknown): void;
}

/**
 * Makes the moves that wait on the server: at once when this server has made one due, and by
 * polling the store for those that a crash left waiting. Pages slow the moves down for the eye.
 */
export class Steward {
  readonly #needs: Needs;
  readonly #work = new Set<Promise<void>>();
  readonly #waiting = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.tables.observe((table) => {
      if (isDue(table)) this.#take(table.id);
    });
  }

  start(): void {
    const poll = async () => {
      for (const id of await this.#needs.store.due(Date.now(), TABLES_PER_POLL)) this.#take(id);
    };
    this.#timer = setInterval(() => this.#track(poll()), POLL_MS);
    this.#track(poll());
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await Promise.all(this.#work);
  }

  #track(work: Promise<void>): void {
    const tracked = work.catch(this.#needs.report).finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }

  #take(id: string): void {
    if (!this.#timer || this.#waiting.has(id)) return;
    this.#waiting.add(id);
    this.#track(this.#play(id));
  }

  async #play(id: string): Promise<void> {
    const { tables, store, botMove } = this.#needs;
    try {
      const decide = (table: Table) => {
        this.#waiting.delete(id);
        return dueEntry(table, botMove);
      };
      await tables.write(id, decide, () => undefined);
    } catch (error) {
      this.#waiting.delete(id);
      await store.postpone(id, Date.now() + RETRY_MS);
      throw error;
    }
  }
}
