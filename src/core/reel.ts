import type { Game, GameTypes, Viewer } from './game.ts';
import { at, range } from './lists.ts';
import { Match } from './match.ts';
import type { GameRecord } from './record.ts';
import { type Update, updateFor } from './sight.ts';

/** Whose knowledge a replay shows. With `all`, nothing that any seat knows is hidden. */
export type Eyes = Viewer | 'all';

/** The events of the move after which the record had so many `moves`; with 0, of the deal. */
export interface Step<T extends GameTypes = GameTypes> {
  moves: number;
  events: T['event'][];
}

/** A game after one of its moves, and what it takes to follow some of the next. */
export interface Stretch<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** The latest moves; the last led to `view`. */
  history: Step<T>[];
  ahead: (Step<T> & { update: Update<T> })[];
}

const HISTORY_LENGTH = 100;

/** A record that is known to be legal, which can be wound to any of its moves. */
export class Reel<T extends GameTypes = GameTypes> {
  readonly #game: Game<T>;
  readonly #record: GameRecord<T>;
  readonly #spacing: number;
  /** By move, as far as the reel has ever been wound. */
  readonly #events: T['event'][][];
  /** The states after `spacing` moves, twice as many, and so on. */
  readonly #checkpoints: T['state'][] = [];
  #state: T['state'];
  #position = 0;

  /** It keeps a checkpoint every `spacing` moves, so that no winding plays more than that again. */
  constructor(game: Game<T>, record: GameRecord<T>, spacing = Number.POSITIVE_INFINITY) {
    const { state, opening } = new Match(game, record);
    this.#game = game;
    this.#record = record;
    this.#spacing = spacing;
    this.#state = state;
    this.#events = [opening];
  }

  windTo(move: number): void {
    const passed = Math.min(Math.floor(move / this.#spacing), this.#checkpoints.length);
    const nearest = passed && passed * this.#spacing;
    if (move < this.#position || nearest > this.#position) {
      this.#position = nearest;
      this.#state = passed
        ? this.#game.clone(at(this.#checkpoints, passed - 1))
        : new Match(this.#game, this.#record).state;
    }
    while (this.#position < move) this.#playNext();
  }

  /** The game after `move` moves, with up to `ahead` more. */
  stretch(move: number, ahead: number, eyes: Eyes): Stretch<T> {
    const game = this.#game;
    const { moves } = this.#record;
    const viewer = eyes === 'all' ? null : eyes;
    const reveal = eyes === 'all' && game.reveal;
    const step = (index: number): Step<T> => ({
      moves: index,
      events: at(this.#events, index).map((event) => (reveal ? event : game.share(event, viewer))),
    });

    this.windTo(move);
    return {
      view: reveal ? reveal(this.#state) : game.view(this.#state, viewer),
      history: range(Math.min(move + 1, HISTORY_LENGTH))
        .map((back) => step(move - back))
        .reverse(),
      ahead: moves.slice(move, move + ahead).map((played) => {
        this.#playNext();
        const update = reveal
          ? { view: reveal(this.#state) }
          : updateFor(game, this.#state, played, viewer);
        return { ...step(this.#position), update };
      }),
    };
  }

  #playNext(): void {
    const { events } = this.#game.apply(this.#state, at(this.#record.moves, this.#position++));
    this.#events[this.#position] ??= events;
    if (this.#position === (this.#checkpoints.length + 1) * this.#spacing) {
      this.#checkpoints.push(this.#game.clone(this.#state));
    }
  }
}
