import type { AnyMove, GameTypes } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import type { Store } from '../store/store.ts';
import type { Entry } from './entries.ts';
import type { LiveTables } from './live-tables.ts';
import { moveEntry } from './moving.ts';
import type { Table } from './table.ts';

export type BotMove = (game: string, level: Level, view: GameTypes['view']) => AnyMove;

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
 * Plays the bots' turns: at once when this server has made one due, and by polling the store for
 * those that a crash left waiting. Pages slow the moves down for the eye, so bots never wait.
 */
export class BotTurns {
  readonly #needs: Needs;
  readonly #work = new Set<Promise<void>>();
  readonly #waiting = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.tables.observe((table) => {
      if (table.botToAct()) this.#take(table.id);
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
    const { tables, store } = this.#needs;
    try {
      const decide = (table: Table) => {
        this.#waiting.delete(id);
        return this.#entry(table);
      };
      await tables.write(id, decide, () => undefined);
    } catch (error) {
      this.#waiting.delete(id);
      await store.postpone(id, Date.now() + RETRY_MS);
      throw error;
    }
  }

  #entry(table: Table): Entry | undefined {
    const bot = table.botToAct();
    if (!bot || !table.match) return undefined;
    const { toAct } = table.status();
    const move = this.#needs.botMove(table.game.id, bot.level, table.match.view(toAct));
    return moveEntry(table, toAct, table.index, move);
  }
}
