import { MAX_CACHED_MOVES } from '../api/limits.ts';
import type { Game } from '../core/game.ts';
import { Problem } from '../core/problem.ts';
import type { Store, Stored } from '../store/store.ts';
import { Denial } from './denial.ts';
import { dueAt } from './due.ts';
import { type CreatedEntry, createdEntry, type Entry, laterEntry } from './entries.ts';
import { Line } from './line.ts';
import { Table } from './table.ts';
import { newTableId } from './tokens.ts';
import { yielding } from './yielding.ts';

const WRITE_ATTEMPTS = 10;
/** A move that waits on the server is left this long to the server that has taken it on. */
export const CLAIM_MS = 3000;

/**
 * Hears of each entry once it is on disk, and of each table read afresh (with no entry). `own` is
 * set if this server wrote it.
 */
export type Observer = (table: Table, entry?: Entry | CreatedEntry, own?: true) => void;

/**
 * Checks a request against a table: it throws, or gives the entry to store if one is needed. It is
 * asked again if another server turns out to have written first.
 */
export type Decision = (table: Table) => Entry | undefined | Promise<Entry | undefined>;

interface Slot {
  table: Table | undefined;
  line: Line;
  tasks: number;
  usedAt: number;
  /** Whether a task in line has yet to look for new entries. */
  following?: boolean;
}

const noSuchTable = () => new Denial(404, 'There is no such table.');

/**
 * The tables in memory: a cache of the store. Each table's reads and writes stand in one line, so
 * nobody sees an entry before its commit. The cache may be behind another server, but no answer is:
 * an entry has to win its place in the log, and any other answer is checked against the log.
 */
export class LiveTables {
  readonly #store: Store;
  readonly #games: readonly Game[];
  readonly #slots = new Map<string, Slot>();
  readonly #observers: Observer[] = [];
  readonly #capacity: number;

  constructor(store: Store, games: readonly Game[], capacity = MAX_CACHED_MOVES) {
    this.#capacity = capacity;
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
      this.#makeRoom(table);
      slot.table = table;
      this.#announce(table, entry, true);
      return id;
    });
  }

  /** `look` must not keep the table: it changes, and may be dropped. */
  read<Answer>(id: string, look: (table: Table) => Answer | Promise<Answer>): Promise<Answer> {
    return this.#inLine(id, async (slot) => look(await this.#current(id, slot)));
  }

  write<Answer>(id: string, decide: Decision, look: (table: Table) => Answer): Promise<Answer> {
    return this.#inLine(id, async (slot) => {
      for (let attempt = 0; attempt < WRITE_ATTEMPTS; attempt++) {
        const { table, entry } = await this.#decide(id, slot, decide);
        if (!entry) return look(table);

        // Out of the cache until the commit: after a failed or outrun write it is read afresh.
        slot.table = undefined;
        const at = Date.now();
        await table.apply(entry, at);
        if (!(await this.#commit(table, entry, at))) continue;
        slot.table = table;
        this.#announce(table, entry, true);
        return look(table);
      }
      throw new Denial(409, 'The table is busy. Try again.');
    });
  }

  /** Tells the observers what other servers have written, unless the table has `length` entries here. */
  async follow(id: string, length?: number): Promise<void> {
    const known = this.#slots.get(id);
    if (known?.following) return;
    if (known?.table && known.table.length === length) {
      known.usedAt = Date.now();
      return;
    }
    const catchUp = this.#inLine(id, (slot) => {
      slot.following = false;
      return this.#current(id, slot);
    });
    this.#slotOf(id).following = true;
    await catchUp;
  }

  /** Resolves when every task that is now in line is done. */
  async settled(): Promise<void> {
    await Promise.all([...this.#slots.values()].map(({ line }) => line.settled));
  }

  inUse(id: string): boolean {
    return (this.#slots.get(id)?.tasks ?? 0) > 0;
  }

  get size(): number {
    return this.#slots.size;
  }

  /** Forgets the tables that nobody has used since `time`. */
  dropIdle(time: number): void {
    for (const [id, { tasks, usedAt }] of this.#slots) {
      if (tasks === 0 && usedAt < time) this.#slots.delete(id);
    }
  }

  /** Forgets the tables that were used longest ago, until another of this size fits. */
  #makeRoom({ size }: Table): void {
    let excess = size - this.#capacity;
    for (const { table } of this.#slots.values()) excess += table?.size ?? 0;
    if (excess <= 0) return;
    const idle = [...this.#slots].filter(([, { tasks }]) => tasks === 0);
    for (const [id, { table }] of idle.sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
      if (excess <= 0) return;
      excess -= table?.size ?? 0;
      this.#slots.delete(id);
    }
  }

  #slotOf(id: string): Slot {
    let slot = this.#slots.get(id);
    if (!slot) {
      slot = { table: undefined, line: new Line(), tasks: 0, usedAt: 0 };
      this.#slots.set(id, slot);
    }
    return slot;
  }

  async #inLine<Answer>(id: string, task: (slot: Slot) => Promise<Answer>): Promise<Answer> {
    const slot = this.#slotOf(id);
    slot.tasks++;
    try {
      return await slot.line.join(() => task(slot));
    } finally {
      slot.usedAt = Date.now();
      if (--slot.tasks === 0 && !slot.table) this.#slots.delete(id);
    }
  }

  /** Trusts the cache if that gives an entry, which saves a query on nearly every move. */
  async #decide(id: string, slot: Slot, decide: Decision) {
    const cached = slot.table;
    const length = cached?.length;
    let refusal: Problem | undefined;
    try {
      const entry = cached && (await decide(cached));
      if (entry) return { table: cached, entry };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      refusal = error;
    }
    const table = await this.#current(id, slot);
    if (table.length !== length) return { table, entry: await decide(table) };
    if (refusal) throw refusal;
    return { table, entry: undefined };
  }

  #commit(table: Table, entry: Entry | CreatedEntry, at: number): Promise<boolean> {
    const due = dueAt(table, at);
    // What is due at once falls to this server, and to the others only if it fails.
    const open = due !== null && due <= at ? at + CLAIM_MS : due;
    return this.#store.append({ table: table.id, seq: table.length - 1, entry, at, dueAt: open });
  }

  #announce(table: Table, entry?: Entry | CreatedEntry, own?: true): void {
    for (const observer of this.#observers) observer(table, entry, own);
  }

  #build(id: string, created: CreatedEntry, at: number): Promise<Table> {
    const game = this.#games.find(({ id }) => id === created.game);
    if (game && created.revision <= game.revision) return Table.open(id, game, created, at);
    throw new Denial(409, 'This table was made by a newer Trefoil.');
  }

  /** The table with every entry that any server has acknowledged. */
  async #current(id: string, slot: Slot): Promise<Table> {
    const cached = slot.table;
    const stored = await this.#store.entries(id, cached?.length);
    // Out of the cache until it is whole again.
    slot.table = undefined;
    if (stored.at(-1)?.entry === null) throw noSuchTable();
    if (cached) await this.#replay(cached, stored, (entry) => this.#announce(cached, entry));
    slot.table = cached ?? (await this.#load(id, stored));
    return slot.table;
  }

  async #load(id: string, [first, ...rest]: Stored[]): Promise<Table> {
    if (!first) throw noSuchTable();
    const table = await this.#build(id, createdEntry.parse(first.entry), first.at);
    await this.#replay(table, rest);
    this.#makeRoom(table);
    this.#announce(table);
    return table;
  }

  #replay(table: Table, stored: Stored[], each?: (entry: Entry) => void): Promise<void> {
    return yielding(stored, async ({ entry: written, at }) => {
      const entry = laterEntry.parse(written);
      await table.apply(entry, at);
      each?.(entry);
    });
  }
}
