import type { OwnOrders, SocketMessage, Told } from '../api/answers.ts';
import type { Seat, Viewer } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { updateFor } from '../core/sight.ts';
import type { CreatedEntry, Entry } from './entries.ts';
import type { Table } from './table.ts';

export interface Listener {
  tokenHashes: string[];
  send(message: SocketMessage): void;
}

function heldSeats(table: Table, { tokenHashes }: Listener): Seat[] {
  const seats = new Set(tokenHashes.map((hash) => table.seatOf(hash)));
  return [...seats].filter((seat) => seat !== null).sort((a, b) => a - b);
}

/** The first is the viewer that events are told for: several people at one screen share a log. */
function viewers(held: Seat[]): Viewer[] {
  return held.length === 1 ? held : [null, ...held];
}

function toldTo(table: Table, held: Seat[], { index, events, forced, hinted }: Told): Told {
  const viewer = at(viewers(held), 0);
  return { index, forced, hinted, events: events.map((event) => table.game.share(event, viewer)) };
}

function ownOrders(table: Table, held: Seat[]): OwnOrders {
  return Object.fromEntries([...table.orders].filter(([seat]) => held.includes(seat)));
}

function wholeTable(table: Table, listener: Listener): SocketMessage {
  const { match } = table;
  const held = heldSeats(table, listener);
  return {
    type: 'table',
    summary: table.summary(),
    held: listener.tokenHashes.map((hash) => table.seatOf(hash)),
    host: listener.tokenHashes.some((hash) => table.isHost(hash)),
    views: match ? viewers(held).map((viewer) => match.view(viewer)) : [],
    history: table.history.map((told) => toldTo(table, held, told)),
    orders: ownOrders(table, held),
  };
}

/** Nothing at all for an entry that is another seat's secret. */
function news(
  table: Table,
  listener: Listener,
  entry: Entry | CreatedEntry,
): SocketMessage | undefined {
  const { game, match, history } = table;
  const held = heldSeats(table, listener);
  const orders = ownOrders(table, held);
  if (entry.type === 'rematch') return { type: 'rematch', id: entry.table };
  if (entry.type === 'hinted') return { type: 'hinted', seat: entry.seat };
  if (entry.type === 'reviewed') return undefined;
  if (entry.type === 'ordered')
    return held.includes(entry.seat) ? { type: 'ordered', orders } : undefined;
  if (!match || (entry.type !== 'moved' && entry.type !== 'planned'))
    return wholeTable(table, listener);
  const move = at(match.moves, match.moves.length - 1);
  return {
    type: 'moved',
    phase: table.phase,
    ...table.status(),
    ...toldTo(table, held, at(history, history.length - 1)),
    updates: viewers(held).map((viewer) =>
      entry.type === 'moved'
        ? updateFor(game, match.state, move, viewer)
        : { view: match.view(viewer) },
    ),
    orders,
  };
}

/** Who is listening to each table, and what each of them is told. */
export class Audience {
  /** For each listener, how many of the table's entries it has been told. */
  readonly #tables = new Map<string, Map<Listener, number>>();

  /** Also for a listener whose tokens have changed. */
  admit(table: Table, listener: Listener): void {
    const listeners = this.#tables.get(table.id) ?? new Map<Listener, number>();
    this.#tables.set(table.id, listeners.set(listener, table.length));
    listener.send(wholeTable(table, listener));
  }

  dismiss(id: string, listener: Listener): void {
    const listeners = this.#tables.get(id);
    listeners?.delete(listener);
    if (listeners?.size === 0) this.#tables.delete(id);
  }

  /** A listener that is behind by more than `entry` gets the whole table. */
  tell(table: Table, entry?: Entry | CreatedEntry): void {
    const listeners = this.#tables.get(table.id);
    for (const [listener, told] of listeners ?? []) {
      if (told === table.length) continue;
      listeners?.set(listener, table.length);
      const inStep = entry && told === table.length - 1;
      const message = inStep ? news(table, listener, entry) : wholeTable(table, listener);
      if (message) listener.send(message);
    }
  }
}
