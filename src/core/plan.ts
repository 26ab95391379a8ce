import type { Game, GameTypes, Outcome } from './game.ts';
import { at } from './lists.ts';
import { checkMove, type Match } from './match.ts';
import { MAX_MOVES } from './record.ts';

/** Whether `move`, which has just led to `state`, has revealed something or ended the turn. */
export function endsPlan<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  move: T['move'],
  { revealed }: Outcome<T['event']>,
): boolean {
  return revealed || !game.plans?.goesOn(state, move);
}

/**
 * Tries the moves that `next` gives, and returns those that can be played together: up to the
 * first that ends a plan. An illegal one throws. The match does not change.
 */
export function tryMoves<T extends GameTypes>(
  match: Match<T>,
  next: (state: T['state'], played: number) => T['move'] | undefined,
): T['move'][] {
  const { game } = match;
  const state = game.plans ? game.clone(match.state) : match.state;
  const moves: T['move'][] = [];
  for (let move = next(state, 0); move; move = next(state, moves.length)) {
    checkMove(game, state, move);
    moves.push(move);
    if (!game.plans || match.moves.length + moves.length >= MAX_MOVES) break;
    if (endsPlan(game, state, move, game.apply(state, move))) break;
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
