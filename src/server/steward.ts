import { MAX_BOT_QUEUE } from '../api/limits.ts';
import type { AnyMove } from '../core/game.ts';
import {
  type BotTurn,
  botEntry,
  botToMove,
  botTurn,
  dueAt,
  isDue,
  unattendedEntry,
} from './due.ts';
import type { Entry } from './entries.ts';
import { CLAIM_MS } from './live-tables.ts';
import type { Needs } from './needs.ts';
import type { Table } from './table.ts';

/**
 * Makes the moves that wait on the server: at once when this server has made one due, and by
 * polling the store for clocks and for what a dead or overworked server left waiting. Two servers
 * seldom think about one move, and if they do, the log takes only the first.
 */
export class Steward {
  readonly #needs: Needs;
  /** The tables being served, and whether each has come due again meanwhile. */
  readonly #inHand = new Map<string, boolean>();

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.tables.observe((table, _, own) => {
      if (own && isDue(table)) this.#take(table.id);
    });
  }

  get load(): number {
    return this.#inHand.size;
  }

  async poll(): Promise<void> {
    const { store } = this.#needs;
    for (const id of await store.due(Date.now(), MAX_BOT_QUEUE - this.load)) {
      const now = Date.now();
      if (await store.claim(id, now, now + CLAIM_MS)) this.#take(id);
    }
  }

  /** A table that is not taken, or whose move fails, is found by a poll when its claim lapses. */
  #take(id: string): void {
    const { chores } = this.#needs;
    if (chores.signal.aborted || this.load >= MAX_BOT_QUEUE) return;
    const served = this.#inHand.has(id);
    this.#inHand.set(id, served);
    if (served) return;
    this.#serve(id)
      .catch((error) => chores.report(error, id))
      .then(() => {
        const again = this.#inHand.get(id);
        this.#inHand.delete(id);
        if (again) this.#take(id);
      });
  }

  async #serve(id: string): Promise<void> {
    const { tables, store } = this.#needs;
    let made: Entry | undefined;
    const decide = (table: Table) => {
      made = unattendedEntry(table);
      return made;
    };
    const left = await tables.write(id, decide, (table) =>
      made ? undefined : { turn: botTurn(table), length: table.length, due: dueAt(table, 0) },
    );
    if (left?.turn) await this.#playBot(id, left.turn);
    else if (left) await store.reschedule(id, left.length, left.due);
  }

  /** A bot thinks outside the table's line, so that the table can be read meanwhile. */
  async #playBot(id: string, turn: BotTurn): Promise<void> {
    const { tables, bots, chores } = this.#needs;
    const plan = await bots.plan(turn).catch((error) => chores.report(error, id));
    if (chores.signal.aborted) return;
    const decide = (table: Table) => this.#botEntry(table, turn, plan || undefined);
    await tables.write(id, decide, () => undefined);
  }

  /** For a bot that has failed, overrun or broken a rule, `easy` makes this one move. */
  #botEntry(table: Table, turn: BotTurn, plan: AnyMove[] | undefined): Entry | undefined {
    // While the bot thought, the game may have moved on, or a person have come back to the seat.
    if (table.index !== turn.index || !botToMove(table)) return undefined;
    try {
      if (plan) return botEntry(table, plan);
    } catch (error) {
      this.#needs.chores.report(error, table.id);
    }
    return botEntry(table, this.#needs.bots.standIn(turn));
  }
}
