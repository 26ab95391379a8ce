import type { Bots } from '../core/bots.ts';
import type { AnyMove } from '../core/game.ts';
import type { Store } from '../store/store.ts';
import { type BotTurn, botEntry, botToMove, botTurn, isDue, unattendedEntry } from './due.ts';
import type { Entry } from './entries.ts';
import type { LiveTables } from './live-tables.ts';
import type { Table } from './table.ts';

const POLL_MS = 1000;
const TABLES_PER_POLL = 100;
const RETRY_MS = 5000;

interface Needs {
  tables: LiveTables;
  store: Store;
  bots: Bots;
  report(error: unknown): void;
}

/**
 * Makes the moves that wait on the server: at once when this server has made one due, and by
 * polling the store for clocks and for what a crash left waiting. Pages slow the moves down for the eye.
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

  /** A bot thinks outside the table's line, so that the table can be read meanwhile. */
  async #play(id: string): Promise<void> {
    const { tables, store, bots, report } = this.#needs;
    try {
      const turn = await tables.read(id, botTurn);
      const plan = turn && (await bots.plan(turn).catch(report));
      const decide = (table: Table) => {
        this.#waiting.delete(id);
        return turn ? this.#botEntry(table, turn, plan || undefined) : unattendedEntry(table);
      };
      await tables.write(id, decide, () => undefined);
    } catch (error) {
      this.#waiting.delete(id);
      await store.postpone(id, Date.now() + RETRY_MS);
      throw error;
    }
  }

  /** For a bot that has failed, overrun or broken a rule, `easy` makes this one move. */
  #botEntry(table: Table, turn: BotTurn, plan: AnyMove[] | undefined): Entry | undefined {
    // While the bot thought, the game may have moved on, or a person have come back to the seat.
    if (table.index !== turn.index || !botToMove(table)) {
      if (isDue(table)) this.#take(table.id);
      return undefined;
    }
    try {
      if (plan) return botEntry(table, plan);
    } catch (error) {
      this.#needs.report(error);
    }
    return botEntry(table, this.#needs.bots.standIn(turn));
  }
}
