import { at } from '../../../core/lists.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';

/** The seat to act draws as many of `wanted` cards as are left (AQ-24). */
export function draw(state: State, wanted: number, bonus: boolean): Event[] {
  const seat = state.turn;
  const cards = state.deck.splice(0, wanted);
  at(state.hands, seat).push(...cards);
  for (const card of cards) state.memory.show(seat, card);
  return cards.length > 0 ? [{ type: 'drew', seat, bonus, count: cards.length, cards }] : [];
}
