import type { AnyMove, GameTypes } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import { tryPlan } from '../core/plan.ts';
import type { Entry } from './entries.ts';
import { entryFor } from './moving.ts';
import type { Table } from './table.ts';

/** The moves that wait on the server, not on a person: a bot's, a forced one, a standing order's. */

export type BotMove = (game: string, level: Level, view: GameTypes['view']) => AnyMove;

export function isDue(table: Table): boolean {
  const { game, match, seats, orders } = table;
  const { toAct } = table.status();
  if (!match || toAct === null) return false;
  return (
    seats[toAct]?.kind === 'bot' || orders.has(toAct) || game.forced?.(match.state) !== undefined
  );
}

export function dueEntry(table: Table, botMove: BotMove): Entry | undefined {
  const { game, match } = table;
  const { toAct } = table.status();
  if (!match || toAct === null) return undefined;
  const sitter = table.seats[toAct];
  if (sitter?.kind === 'bot') {
    return entryFor(
      tryPlan(match, (state) => botMove(game.id, sitter.level, game.view(state, toAct))),
    );
  }
  const forced = game.forced?.(match.state);
  if (forced) return { type: 'moved', move: forced, forced: true };
  const order = table.orders.get(toAct);
  const move = order && game.orders?.move(match.view(toAct), toAct, order);
  return move && entryFor([move]);
}
