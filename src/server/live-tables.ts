import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import type { Store } from '../store/store.ts';
import { Denial } from './denial.ts';
import { dueAt } from './due.ts';
import { type CreatedEntry, createdEntry, type Entry, laterEntry } from './entries.ts';
import { Table } from './table.ts';
import { newTableId } from './tokens.ts';

/** A long replay lets other tables have a turn after this many entries. */
const REPLAY_BATCH = 500;
const WRITE_ATTEMPTS = 5;

/** Hears of each entry once it is on disk, and of each table read afresh (with no entry). */
export type Observer = (table: Table, entry?: Entry | CreatedEntry) => void;

/** Checks a request against a table: it throws, or gives the entry to store if one is needed. */
export type Decision = (table: Table) => Entry | undefined | Promise<Entry | undefined>;

interface Slot {
  table: Table | undefined;
  /** Settles when the last task in line is done. */
  line: Promise<unknown>;
  tasks: number;
  usedAt: number;
}

/**
 * The tables in memory: a cache of the store. Each table's reads and writes stand in one line, so
 * nobody sees an entry before its commit.
 */
export class LiveTables {
  readonly #store: Store;
  readonly #games: readonly Game[];
  readonly #slots = new Map<string, Slot>();
  readonly #observers: Observer[] = [];

  constructor(store: Store, games: readonly Game[]) {
    this.#store = store;
    this.#games = games;
  }

  observe(observer: Observer): void {
    this.#observers.push(observer);
  }

  async create(entry: CreatedEntry): Promise<string> {
    const id = newTableId();
    return this.#inLine(id, async (slot) => {
      const at = Date.now();
      const table = await this.#build(id, entry, at);
      if (!(await this.#commit(table, entry, at))) throw new Error(`The table id ${id} is taken`);
      slot.table = table;
      this.#announce(table, entry);
      return id;
    });
  }

  /** `look` must not keep the table: it changes, and may be dropped. */
  read<Answer>(id: string, look: (table: Table) => Answer): Promise<Answer> {
    return this.write(id, () => undefined, look);
  }

  write<Answer>(id: string, decide: Decision, look: (table: Table) => Answer): Promise<Answer> {
    return this.#inLine(id, async (slot) => {
      for (let attempt = 0; attempt < WRITE_ATTEMPTS; attempt++) {
        const table = slot.table ?? (await this.#load(id));
        slot.table = table;
        const entry = await decide(table);
        if (!entry) return look(table);

        // Out of the cache until the commit: after a failed or outrun write it is read afresh.
        slot.table = undefined;
        const at = Date.now();
        await table.apply(entry, at);
        if (!(await this.#commit(table, entry, at))) continue;
        slot.table = table;
        this.#announce(table, entry);
        return look(table);
      }
      throw new Denial(409, 'The table is busy. Try again.');
    });
  }

  /** Forgets the tables that nobody has used since `time`. */
  dropIdle(time: number): void {
    for (const [id, { tasks, usedAt }] of this.#slots) {
      if (tasks === 0 && usedAt < time) this.#slots.delete(id);
    }
  }

  async #inLine<Answer>(id: string, task: (slot: Slot) => Promise<Answer>): Promise<Answer> {
    const slot = this.#slots.get(id) ?? {
      table: undefined,
      line: Promise.resolve(),
      tasks: 0,
      usedAt: 0,
    };
    this.#slots.set(id, slot);
    slot.tasks++;
    const done = slot.line.then(() => task(slot));
    slot.line = done.catch(() => undefined);
    try {
      return await done;
    } finally {
      slot.usedAt = Date.now();
      if (--slot.tasks === 0 && !slot.table) this.#slots.delete(id);
    }
  }

  #commit(table: Table, entry: Entry | CreatedEntry, at: number): Promise<boolean> {
    const seq = table.length - 1;
    return this.#store.append({ table: table.id, seq, entry, at, dueAt: dueAt(table, at) });
  }

  #announce(table: Table, entry?: Entry | CreatedEntry): void {
    for (const observer of this.#observers) observer(table, entry);
  }

  #build(id: string, created: CreatedEntry, at: number): Promise<Table> {
    const game = this.#games.find(({ id }) => id === created.game);
    if (game && created.revision <= game.revision) return Table.open(id, game, created, at);
    throw new Denial(409, 'This table was made by a newer Trefoil.');
  }

  async #load(id: string): Promise<Table> {
    const [first, ...rest] = await this.#store.entries(id);
    if (!first) throw new Denial(404, 'There is no such table.');
    const table = await this.#build(id, createdEntry.parse(first.entry), first.at);
    for (const { entry, at } of rest) {
      await table.apply(laterEntry.parse(entry), at);
      if (table.length % REPLAY_BATCH === 0) await nextTurn();
    }
    this.#announce(table);
    return table;
  }
}
