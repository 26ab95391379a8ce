import type { Proposal } from '../api/answers.ts';
import type { Seat } from '../core/game.ts';
import { range } from '../core/lists.ts';
import type { Course } from './course.ts';
import type { EntryOf, Sitter } from './entries.ts';
import { playsInPerson } from './sitters.ts';

/** What a seat has asked of the others, while it waits for their answers. */
export class OpenProposal {
  readonly seat: Seat;
  /** The number of moves that a take-back leaves; abandoning has none. */
  readonly to: number | undefined;
  readonly agreed = new Set<Seat>();
  readonly #number: number;

  constructor(number: number, { seat, to }: EntryOf<'proposed'>) {
    this.#number = number;
    this.seat = seat;
    this.to = to;
  }

  /** As it stands now: people come and go, and bots move on, while it is open. */
  describe(seats: readonly Sitter[], course: Course): Proposal {
    const waitingFor = range(seats.length).filter(
      (seat) => playsInPerson(seats[seat]) && !this.agreed.has(seat),
    );
    const asked = { number: this.#number, seat: this.seat, waitingFor };
    if (this.to === undefined) return { ...asked, kind: 'abandon' };
    return { ...asked, kind: 'take-back', ...course.since(this.to) };
  }
}
