import type { AnyMove, Viewer } from '../core/game.ts';
import { Denial } from './denial.ts';
import type { Entry } from './entries.ts';
import type { Table } from './table.ts';

/** The entry for a move sent by `caller`, or nothing if that very move is already stored. */
export function moveEntry(
  table: Table,
  caller: Viewer,
  index: number,
  move: AnyMove,
): Entry | undefined {
  if (move.seat !== caller) throw new Denial(403, 'Your token does not hold that seat.');
  const { match } = table;
  if (!match) throw new Denial(409, 'The game has not started yet.');
  if (JSON.stringify(match.moves[index]) === JSON.stringify(move)) return undefined;
  if (index !== table.index) {
    throw new Denial(409, `The game has moved on: it is at index ${table.index}, not ${index}.`);
  }
  if (table.phase === 'abandoned') throw new Denial(409, 'This table has been abandoned.');
  match.check(move);
  return { type: 'moved', move };
}
