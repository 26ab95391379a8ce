import { type Outcome, type Refusal, refusal } from '../../../core/game.ts';
import { runAgenda } from './agenda.ts';
import { offer } from './auction.ts';
import { bid } from './bidding.ts';
import { build } from './building.ts';
import { run } from './bureaucracy.ts';
import { discard, drop } from './discarding.ts';
import type { Event } from './events.ts';
import { buy } from './fuel.ts';
import type { Move, MoveOf } from './schemas.ts';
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

/** An offer goes on to its opening bid; fuel, cities and plants to run go on to the closing pass. */
export function goesOn({ decision, turn, auction }: State, move: Move): boolean {
  const { type, seat } = move;
  if (type === 'offer') return auction?.plant.id === move.plant;
  return (
    (type === 'buy' || type === 'build' || type === 'run') && decision === type && turn === seat
  );
}

/**
 * Plays a move of a plan on a copy of the state, whoever's turn it is, or says why it cannot be
 * played. Nothing that would follow by itself happens, so no card is drawn.
 */
export function rehearse(copy: State, move: MoveOf<'buy' | 'build'>): Refusal | undefined {
  const rules = DECISIONS[move.type];
  copy.turn = move.seat;
  const refused = rules.check(copy, move);
  if (!refused) rules.apply(copy, move, []);
  return refused;
}
