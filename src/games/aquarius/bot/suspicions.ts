import type { Seat } from '../../../core/game.ts';
import { range, swap } from '../../../core/lists.ts';
import { ELEMENTS } from '../rules/terms.ts';

const KINDS = ELEMENTS.length;
/** How much likelier a player is to lengthen, or to shorten, the longest chain of their own goal. */
const GROWN = 4;
const SHORTENED = 0.08;
/** Players bluff, so no amount of play is proof. */
const MOST_ODDS = 300;

/** What the moves so far suggest of the goal in one place. It travels with that goal. */
interface Clues {
  /** By element. */
  odds: number[];
  /** A bit for each seat that has held it, and so knows it (AQ-27). */
  heldBy: number;
}

/** What anyone who has watched the game can tell of the goals. */
export class Suspicions {
  readonly places: Clues[];
  readonly #seats: number;

  constructor(seats: number, places?: Clues[]) {
    this.#seats = seats;
    this.places = places ?? range(KINDS).map(() => ({ odds: Array(KINDS).fill(1), heldBy: 0 }));
    this.#look();
  }

  clone(): Suspicions {
    const places = this.places.map(({ odds, heldBy }) => ({ odds: [...odds], heldBy }));
    return new Suspicions(this.#seats, places);
  }

  /** A seat's move has changed the longest chains. */
  note(seat: Seat, before: ArrayLike<number>, after: ArrayLike<number>): void {
    const odds = this.places[seat]?.odds ?? [];
    for (let element = 0; element < KINDS; element++) {
      const length = after[element] ?? 0;
      const change = length - (before[element] ?? 0);
      const factor = change < 0 ? SHORTENED : change > 0 && length > 1 ? GROWN : 1;
      odds[element] = Math.min(MOST_ODDS, (odds[element] ?? 1) * factor);
    }
  }

  trade(a: number, b: number): void {
    swap(this.places, a, b);
    this.#look();
  }

  rotate(clockwise: boolean, size: number): void {
    rotate(this.places, clockwise, size);
    this.#look();
  }

  #look(): void {
    for (let seat = 0; seat < this.#seats; seat++) {
      const place = this.places[seat];
      if (place) place.heldBy |= 1 << seat;
    }
  }
}

/** Moves each of the first `size` items one place on, or one place back. */
export function rotate<Item>(ring: Item[], clockwise: boolean, size: number): void {
  const [from, to] = clockwise ? [size - 1, 0] : [0, size - 1];
  ring.splice(to, 0, ...ring.splice(from, 1));
}
