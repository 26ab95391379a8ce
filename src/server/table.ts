import type { Occupant, Phase, Summary, Told } from '../api/answers.ts';
import { seedHash } from '../core/chance.ts';
import type { Game, Seat, Status, Viewer } from '../core/game.ts';
import { at, range } from '../core/lists.ts';
import { Match } from '../core/match.ts';
import { MAX_MOVES } from '../core/record.ts';
import type { Review } from '../core/review.ts';
import type { CreatedEntry, Entry, Sitter } from './entries.ts';

/** How many moves back a page that opens the table is told the game. */
const HISTORY_LENGTH = 300;

export function occupant(sitter: Sitter): Occupant {
  switch (sitter.kind) {
    case 'person':
      return { name: sitter.name };
    case 'bot':
      return { name: sitter.name, bot: sitter.level };
    case 'open':
      return { open: true };
    case 'closed':
      return { closed: true };
  }
}

/** What a table's entries add up to. It does no I/O, and trusts that each entry was checked. */
export class Table {
  readonly id: string;
  readonly game: Game;
  readonly created: CreatedEntry;
  options: object;
  seats: Sitter[];
  match: Match | undefined;
  rematch: string | null = null;
  review: Review | undefined;
  /** How many entries it has. */
  length = 1;
  /** The latest events, secrets too. */
  readonly history: Told[] = [];
  /** The standing orders that have not lapsed. */
  readonly orders = new Map<Seat, object>();

  constructor(id: string, game: Game, created: CreatedEntry) {
    this.id = id;
    this.game = game;
    this.created = created;
    this.options = game.schemas.options.parse(created.options);
    this.seats = [...created.seats];
    this.#startIfFull();
  }

  apply(entry: Entry): void {
    this.length++;
    switch (entry.type) {
      case 'joined':
      case 'seat-set':
        this.seats[entry.seat] = entry.sitter;
        if (entry.type === 'joined') this.#startIfFull();
        break;
      case 'started':
        this.#start();
        break;
      case 'moved':
        this.#play([entry.move], entry.forced);
        break;
      case 'planned':
        this.#play(entry.moves);
        break;
      case 'ordered':
        this.#order(entry.seat, entry.order);
        break;
      case 'hinted':
        at(this.history, this.history.length - 1).hinted = entry.seat;
        break;
      case 'reviewed':
        this.review = entry.review;
        break;
      case 'rematch':
        this.rematch = entry.table;
        break;
    }
  }

  get index(): number {
    return this.match?.moves.length ?? 0;
  }

  get phase(): Phase {
    if (!this.match) return 'waiting';
    if (this.match.status().over) return 'over';
    return this.index >= MAX_MOVES ? 'abandoned' : 'playing';
  }

  status(): Status {
    const abandoned = this.phase === 'abandoned';
    if (!this.match || abandoned) return { toAct: null, over: abandoned, winners: [] };
    return this.match.status();
  }

  /** The seats that a person or a bot has taken. */
  taken(): Seat[] {
    return range(this.seats.length).filter((seat) => 'name' in at(this.seats, seat));
  }

  seatOf(tokenHash: string | undefined): Viewer {
    const seat = this.seats.findIndex(
      (one) => one.kind === 'person' && one.tokenHash === tokenHash,
    );
    return seat < 0 ? null : seat;
  }

  isHost(tokenHash: string | undefined): boolean {
    return tokenHash === this.created.hostTokenHash;
  }

  summary(): Summary {
    return {
      id: this.id,
      game: this.game.id,
      options: this.options,
      seats: this.seats.map(occupant),
      phase: this.phase,
      index: this.index,
      ...this.status(),
      seedHash: seedHash(this.created.seed),
      hints: this.created.hints,
      previous: this.created.previous,
      rematch: this.rematch,
    };
  }

  #startIfFull(): void {
    const full = this.seats.every(({ kind }) => kind !== 'open');
    if (full && this.taken().length >= this.game.seats.min) this.#start();
  }

  #start(): void {
    const { game } = this;
    const { revision, seed } = this.created;
    this.options = game.fitOptions(this.options, this.taken());
    const players = this.seats.filter((sitter) => 'name' in sitter);
    this.seats = players;
    this.match = new Match(game, {
      revision,
      players: players.map(({ name }) => name),
      options: this.options,
      seed,
      setup: game.schemas.setup.parse({}),
    });
    this.history.push({ index: 0, events: this.match.opening });
  }

  #play(moves: unknown[], forced?: true): void {
    const { game, match } = this;
    if (!match) throw new Error(`Table ${this.id} has a move before its start`);
    const events = moves.flatMap((move) => match.play(game.schemas.move.parse(move)).events);
    this.history.push({ index: this.index, events, forced });
    if (this.history.length > HISTORY_LENGTH) this.history.shift();
    for (const [seat, order] of this.orders) {
      if (!game.orders?.stands(match.state, seat, order)) this.orders.delete(seat);
    }
  }

  #order(seat: Seat, order: unknown): void {
    if (order === null || !this.game.orders) this.orders.delete(seat);
    else this.orders.set(seat, this.game.orders.schema.parse(order));
  }
}
