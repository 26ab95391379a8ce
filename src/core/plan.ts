import type { GameTypes } from './game.ts';
import { at } from './lists.ts';
import type { Match } from './match.ts';
import { Problem } from './problem.ts';
import { MAX_MOVES } from './record.ts';

/**
 * Tries the moves that `next` gives, and returns those that can be played together: up to the
 * first that reveals something or ends the turn. An illegal one throws. The match does not change.
 */
export function tryMoves<T extends GameTypes>(
  match: Match<T>,
  next: (state: T['state'], played: number) => T['move'] | undefined,
): T['move'][] {
  const { game } = match;
  const state = game.plans ? game.clone(match.state) : match.state;
  const moves: T['move'][] = [];
  for (let move = next(state, 0); move; move = next(state, moves.length)) {
    const refusal = game.check(state, move);
    if (refusal) throw new Problem('illegal-move', refusal.message, { rule: refusal.rule });
    moves.push(move);
    if (!game.plans || match.moves.length + moves.length >= MAX_MOVES) break;
    if (game.apply(state, move).revealed || !game.plans.goesOn(state, move)) break;
  }
  return moves;
}

/** The same for a list of moves. A single move needs no copy of the state to be tried on. */
export function tryPlan<T extends GameTypes>(
  match: Match<T>,
  plan: readonly T['move'][],
): T['move'][] {
  if (plan.length !== 1) return tryMoves(match, (_, played) => plan[played]);
  match.check(at(plan, 0));
  return [...plan];
}
