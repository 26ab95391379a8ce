import { MAX_ASIDES } from '../api/limits.ts';
import type { AnswerRequest, ProposalRequest } from '../api/requests.ts';
import type { Viewer } from '../core/game.ts';
import { Denial } from './denial.ts';
import type { Entry } from './entries.ts';
import { inPerson, running } from './moving.ts';
import type { Table } from './table.ts';

/** Take-backs and abandoning: each function checks a request, and gives the entry for it. */

export function checkAsides({ asides }: Table): void {
  if (asides < MAX_ASIDES) return;
  throw new Denial(409, `A table takes at most ${MAX_ASIDES} proposals and changes of a seat.`);
}

export function propose(table: Table, caller: Viewer, request: ProposalRequest): Entry | undefined {
  const seat = inPerson(table, caller);
  const course = running(table);
  const { proposal } = table;
  if (proposal?.seat === seat && proposal.kind === request.kind) return undefined;
  if (proposal) throw new Denial(409, 'Another request is waiting for its answers.');
  checkAsides(table);
  if (request.kind === 'abandon') return { type: 'proposed', seat };

  const step = course.lastStepOf(seat);
  // The others' later moves do not matter, since a page may not have shown them yet.
  const seen = Math.max(course.tookBackAt, step ? step.index + 1 : 0);
  if (request.index < seen || request.index > table.index) {
    throw new Denial(409, `The game has moved on: it is at index ${table.index}.`);
  }
  if (!step) throw new Denial(409, 'You have no move to take back.');
  return { type: 'proposed', seat, to: step.moves };
}

/** The asker withdraws a proposal by turning it down. */
export function answer(table: Table, caller: Viewer, request: AnswerRequest): Entry | undefined {
  const seat = inPerson(table, caller);
  const { proposal } = table;
  if (proposal?.number !== request.proposal) {
    throw new Denial(409, 'That request has been settled.');
  }
  if (request.agree && !proposal.waitingFor.includes(seat)) return undefined;
  return { type: 'answered', seat, agree: request.agree };
}
