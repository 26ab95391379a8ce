import { type Outcome, type Refusal, refusal } from '../../../core/game.ts';
import { runAgenda } from './agenda.ts';
import { offer } from './auction.ts';
import { bid } from './bidding.ts';
import { build } from './building.ts';
import { run } from './bureaucracy.ts';
import { discard, drop } from './discarding.ts';
import type { Event } from './events.ts';
import { buy } from './fuel.ts';
import type { Move } from './schemas.ts';
import type { DecisionRules, State } from './state.ts';
import type { Decision } from './terms.ts';

/** Hands each move to the rules of the decision that is being asked. */

const DECISIONS: Record<Decision, DecisionRules> = { offer, bid, discard, drop, buy, build, run };

export function legal(state: State): Move[] {
  return state.decision ? DECISIONS[state.decision].legal(state) : [];
}

export function check(state: State, move: Move): Refusal | undefined {
  if (!state.decision) return refusal('PG-31', 'The game is over.');
  const rules = DECISIONS[state.decision];
  const rule = state.auction?.plant.star ? 'NP-8' : rules.rule;
  if (move.seat !== state.turn) return refusal(rule, 'It is not your turn.');
  if (!rules.types.includes(move.type)) return refusal(rule, `You must ${rules.asks} now.`);
  return rules.check(state, move);
}

/** The turn order can show who has more money (NP-4). */
function reveals({ type }: Event): boolean {
  return (
    type === 'drawn' ||
    type === 'star-drawn' ||
    type === 'step-3-drawn' ||
    type === 'order-set' ||
    type === 'ended'
  );
}

export function apply(state: State, move: Move): Outcome<Event> {
  const events: Event[] = [];
  if (state.decision) DECISIONS[state.decision].apply(state, move, events);
  runAgenda(state, events);

  return { events, revealed: events.some(reveals) };
}

/** Fuel, cities and plants to run are chosen one after another, until the closing pass. */
export function goesOn({ decision, turn }: State, { type, seat }: Move): boolean {
  return (
    (type === 'buy' || type === 'build' || type === 'run') && decision === type && turn === seat
  );
}
