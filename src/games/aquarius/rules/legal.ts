import type { Seat } from '../../../core/game.ts';
import { at, range } from '../../../core/lists.ts';
import { actionOf, type CardId } from './deck.ts';
import { type Laid, type Layout, type Spot, sameSpot, waysUp } from './layout.ts';
import { ringSize } from './ring.ts';
import type { Move, Play } from './schemas.ts';
import type { State } from './state.ts';
import { DIRECTIONS } from './terms.ts';

/** Where a card from the hand may go (AQ-7, AQ-8). */
function placements(layout: Layout, card: CardId): Spot[] {
  if (layout.size > 0) return layout.spotsFor(card);
  return waysUp(card).map((turned) => ({ x: 0, y: 0, turned }));
}

/** Where a card on the table may be moved to (AQ-18). */
function destinations(layout: Layout, from: Laid): Spot[] {
  const spots = layout.without(from.card).spotsFor(from.card);
  return spots.filter((spot) => !sameSpot(spot, from));
}

/** Every legal way for a seat to play one card of its hand, were it that seat's turn. */
export function playsOf(state: State, seat: Seat, card: CardId): Play[] {
  const { layout, hands, options } = state;
  const others = (places: number) => range(places).filter((place) => place !== seat);
  const type = actionOf(card);
  switch (type) {
    case undefined:
      return placements(layout, card).map((spot) => ({ seat, type: 'place', card, ...spot }));
    case 'trade-hands':
      return others(hands.length).map((other) => ({ seat, type, card, with: other }));
    case 'shuffle-hands':
      return [{ seat, type, card }];
    case 'trade-goals':
      return others(ringSize(options, hands.length)).map((place) => ({
        seat,
        type,
        card,
        with: place,
      }));
    case 'rotate-goals':
      return DIRECTIONS.map((direction) => ({ seat, type, card, direction }));
    case 'zap':
      return layout.cards().map((laid) => ({ seat, type, card, target: laid.card }));
    case 'move':
      return layout.cards().flatMap((from) =>
        destinations(layout, from).map((spot) => ({
          seat,
          type,
          card,
          target: from.card,
          ...spot,
        })),
      );
  }
}

export function hasPlay(state: State, seat: Seat): boolean {
  return at(state.hands, seat).some((card) => playsOf(state, seat, card).length > 0);
}

export function legal(state: State): Move[] {
  if (state.result) return [];
  const seat = state.turn;
  const plays = at(state.hands, seat)
    .toSorted()
    .flatMap((card) => playsOf(state, seat, card));
  return plays.length > 0 ? plays : [{ seat, type: 'pass' }];
}
