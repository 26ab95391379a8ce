import { at } from '../../../core/lists.ts';
import { closeAuctions, endAuctions } from './auction.ts';
import { endBuilding } from './building.ts';
import { upkeep } from './bureaucracy.ts';
import type { Event } from './events.ts';
import {
  buryHighest,
  draw,
  levelForStep3,
  refill,
  refillDraw,
  refillToSize,
  removeObsolete,
  replaceLowest,
} from './market.ts';
import { ask, type State, type Task } from './state.ts';
import type { Decision, Phase } from './terms.ts';
import { beginPhase, nextRound, seatsInTurn } from './turn-order.ts';

type Work = (state: State, events: Event[]) => void;

/** What each phase asks of a player in turn, and what follows when all are done. */
export const PHASE_RULES: Record<Phase, { decision: Decision; end: Work }> = {
  auction: { decision: 'offer', end: endAuctions },
  fuel: { decision: 'buy', end: (state, events) => beginPhase(state, 'build', events) },
  build: { decision: 'build', end: endBuilding },
  power: { decision: 'run', end: upkeep },
};

function nextTurn(state: State, events: Event[]): void {
  const { phase, order, done } = state;
  if (phase === 'over') return;
  const seat = seatsInTurn(order, phase).find((next) => !done[next]);
  if (seat === undefined) {
    state.current = at(order, 0);
    PHASE_RULES[phase].end(state, events);
  } else {
    ask(state, seat, PHASE_RULES[phase].decision);
  }
}

const TASKS: Record<Task, Work> = {
  'next-turn': nextTurn,
  draw,
  'remove-obsolete': removeObsolete,
  'replace-lowest': replaceLowest,
  'bury-highest': buryHighest,
  refill,
  'refill-draw': refillDraw,
  'refill-to-size': refillToSize,
  'level-for-step-3': levelForStep3,
  'close-auctions': closeAuctions,
  'begin-bureaucracy': (state, events) => beginPhase(state, 'power', events),
  'next-round': nextRound,
};

/** Does all that happens by itself, up to the next decision or the end of the game. */
export function runAgenda(state: State, events: Event[]): void {
  while (state.decision === null) {
    const task = state.agenda.pop();
    if (!task) return;
    TASKS[task](state, events);
  }
}
