import type { AnyMove, Viewer } from '../core/game.ts';
import { parse, REQUEST } from '../core/input.ts';
import type { Match } from '../core/match.ts';
import { tryPlan } from '../core/plan.ts';
import { Denial } from './denial.ts';
import type { Entry } from './entries.ts';
import type { Table } from './table.ts';

/** What a seat may send during a game: each function checks it, and gives the entry for it. */

export function entryFor(moves: AnyMove[]): Entry {
  return moves.length === 1 ? { type: 'moved', move: moves[0] } : { type: 'planned', moves };
}

function matchOf({ match }: Table): Match {
  if (!match) throw new Denial(409, 'The game has not started yet.');
  return match;
}

/** How many of the moves are played, and their entry; none if they are stored already. */
export function judgeMoves(
  table: Table,
  caller: Viewer,
  index: number,
  moves: AnyMove[],
): { played: number; entry?: Entry } {
  if (moves.some(({ seat }) => seat !== caller))
    throw new Denial(403, 'Your token does not hold that seat.');
  const match = matchOf(table);
  const firstNew = moves.findIndex(
    (move, step) => JSON.stringify(match.moves[index + step]) !== JSON.stringify(move),
  );
  if (firstNew !== 0) return { played: firstNew < 0 ? moves.length : firstNew };
  if (index !== table.index) {
    throw new Denial(409, `The game has moved on: it is at index ${table.index}, not ${index}.`);
  }
  if (table.phase === 'abandoned') throw new Denial(409, 'This table has been abandoned.');
  const playable = tryPlan(match, (_, played) => moves[played]);
  return { played: playable.length, entry: entryFor(playable) };
}

export function orderEntry(table: Table, seat: Viewer, sent: unknown): Entry | undefined {
  const { orders, title } = table.game;
  if (seat === null) throw new Denial(403, 'Your token holds no seat.');
  if (!orders) throw new Denial(400, `${title} has no standing orders.`);
  const order = parse(orders.schema.nullable(), sent, { ...REQUEST, name: 'The order' });
  if (order && !orders.stands(matchOf(table).state, seat, order)) {
    throw new Denial(409, 'The game has moved on, so that order cannot be given.');
  }
  const same = JSON.stringify(table.orders.get(seat) ?? null) === JSON.stringify(order);
  return same ? undefined : { type: 'ordered', seat, order };
}
