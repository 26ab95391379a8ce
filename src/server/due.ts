import type { Question } from '../core/bots.ts';
import type { AnyMove } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import type { Match } from '../core/match.ts';
import { tryPlan } from '../core/plan.ts';
import type { Entry } from './entries.ts';
import { entryFor } from './moving.ts';
import type { Table } from './table.ts';

/** The moves that wait on the server, not on a person: a bot's, a forced one, a standing order's. */

export interface BotTurn extends Question {
  level: Level;
  index: number;
}

export function isDue(table: Table): boolean {
  const { game, match, seats, orders } = table;
  const { toAct } = table.status();
  if (!match || toAct === null) return false;
  return (
    seats[toAct]?.kind === 'bot' || orders.has(toAct) || game.forced?.(match.state) !== undefined
  );
}

export function botTurn(table: Table): BotTurn | undefined {
  const { game, match, seats, index } = table;
  const { toAct } = table.status();
  const sitter = seats[toAct ?? -1];
  if (!match || sitter?.kind !== 'bot') return undefined;
  return { game: game.id, level: sitter.level, view: match.view(toAct), index };
}

/** Throws if the plan is empty or illegal. */
export function botEntry(match: Match, plan: readonly AnyMove[]): Entry {
  const moves = tryPlan(match, (_, played) => plan[played]);
  if (moves.length === 0) throw new Error('The bot made no move');
  return entryFor(moves);
}

/** The move that the table makes for a person, if it makes one. */
export function unattendedEntry(table: Table): Entry | undefined {
  const { game, match } = table;
  const { toAct } = table.status();
  if (!match || toAct === null) return undefined;
  const forced = game.forced?.(match.state);
  if (forced) return { type: 'moved', move: forced, forced: true };
  const order = table.orders.get(toAct);
  const move = order && game.orders?.move(match.view(toAct), toAct, order);
  return move && entryFor([move]);
}
