import type { Thought } from '../../../bots/bot.ts';
import { shuffled } from '../../../core/chance.ts';
import type { Seat } from '../../../core/game.ts';
import { at, best, range, sum } from '../../../core/lists.ts';
import { chainLength } from '../rules/chains.ts';
import { aquarius } from '../rules/index.ts';
import type { Move } from '../rules/schemas.ts';
import type { State } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

/** How many guesses at the hidden goals each move is tried against. */
const GUESSES = 8;

/** What a chain is worth to its owner, by length. The last steps to seven count most. */
const CHAIN_WORTH = [0, 1, 3, 6, 11, 19, 34];
const WIN = 500;
/** A rival's chain matters less than one's own, since its goal is mostly a guess. */
const RIVAL_WEIGHT = 0.5;
const CARD_WORTH = 1;
/** An action kept is worth more than one spent on nothing. */
const ACTION_COST = 2;

function worth(state: State, seat: Seat): number {
  if (state.result) return state.result.winners.includes(seat) ? WIN : -WIN;
  const chains = state.hands.map((_, holder) =>
    at(CHAIN_WORTH, chainLength(state.layout, at(state.goals, holder))),
  );
  const rival = Math.max(...chains.filter((_, holder) => holder !== seat));
  return at(chains, seat) - RIVAL_WEIGHT * rival + CARD_WORTH * at(state.hands, seat).length;
}

function worthAfter(guess: State, move: Move): number {
  const state = aquarius.clone(guess);
  aquarius.apply(state, move);
  return worth(state, move.seat) - (move.type === 'place' ? 0 : ACTION_COST);
}

/** Looks one move ahead: it grows its own chain, and hinders a rival's if that costs little. */
export function easy(view: View, { chance, outOfTime }: Thought): Move {
  const guesses = range(GUESSES).map(() => aquarius.imagine(view, chance));
  const moves = shuffled(chance, aquarius.legal(at(guesses, 0)));
  return best(moves, (move) =>
    outOfTime() ? Number.NEGATIVE_INFINITY : sum(guesses.map((guess) => worthAfter(guess, move))),
  );
}
