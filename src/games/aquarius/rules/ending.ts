import { chainLength } from './chains.ts';
import type { Event } from './events.ts';
import { hasPlay } from './legal.ts';
import type { State } from './state.ts';
import { WINNING_CHAIN } from './terms.ts';

/** Ends the game if the move just completed has decided it (AQ-21 to AQ-25). */
export function endIfOver(state: State): Event | undefined {
  const seats = state.goals
    .slice(0, state.hands.length)
    .map((goal, seat) => ({ seat, goal, length: chainLength(state.layout, goal) }));
  const longest = Math.max(...seats.map(({ length }) => length));
  const ending = longest >= WINNING_CHAIN ? 'chain' : 'exhausted';
  if (ending === 'exhausted') {
    if (state.deck.length > 0 || seats.some(({ seat }) => hasPlay(state, seat))) return undefined;
  }

  const leaders = seats.filter(({ length }) => length >= Math.min(longest, WINNING_CHAIN));
  const mover = leaders.find(({ seat }) => seat === state.turn);
  const winners = ending === 'chain' && mover ? [mover] : leaders;
  state.result = { ending, winners: winners.map(({ seat }) => seat) };
  return { type: 'ended', ending, winners };
}
