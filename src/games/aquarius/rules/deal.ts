import { type Chance, shuffled } from '../../../core/chance.ts';
import type { Deal } from '../../../core/game.ts';
import { at, range } from '../../../core/lists.ts';
import { actionOf, type CardId, DECK } from './deck.ts';
import { draw } from './draw.ts';
import type { Event } from './events.ts';
import { Layout } from './layout.ts';
import { Memory } from './memory.ts';
import type { Position } from './schemas.ts';
import { checkSetup } from './setup.ts';
import type { State } from './state.ts';
import { ELEMENTS } from './terms.ts';
import type { Aquarius } from './types.ts';

const HAND_SIZE = 3;

/** Deals cards one at a time, clockwise from the seat `first`. */
export function dealRound(cards: readonly CardId[], seats: number, first: number): CardId[][] {
  return range(seats).map((seat) => cards.filter((_, order) => (first + order) % seats === seat));
}

/** Takes the starting card off the deck; actions go back into its middle (AQ-3). */
function turnUp(deck: CardId[]): CardId {
  for (;;) {
    const card = at(deck.splice(0, 1), 0);
    if (!actionOf(card)) return card;
    deck.splice(Math.floor(deck.length / 2), 0, card);
  }
}

function stackDeck(top: readonly CardId[], chance: Chance): CardId[] {
  const rest = DECK.filter((card) => !top.includes(card));
  return [...top, ...shuffled(chance, rest)];
}

/** The position before the first draw (AQ-2 to AQ-4). Stored games depend on the order of chance. */
function dealPosition({ players, options, setup, chance }: Deal<Aquarius>): Position {
  const goals = setup.goals ?? shuffled(chance, ELEMENTS);
  const deck = stackDeck(setup.deck ?? [], chance);
  const hands = dealRound(deck.splice(0, players * HAND_SIZE), players, 0);
  const table = [{ card: turnUp(deck), x: 0, y: 0, turned: false }];
  const toAct = setup.first ?? options.longestHair ?? chance.below(players);
  return { toAct, goals, hands, table, deck, discard: [] };
}

/** A state in which each seat remembers only its own goal. */
export function stateFrom(
  position: Position,
  rest: Pick<State, 'options' | 'shuffles' | 'chance'>,
): State {
  const memory = new Memory();
  memory.lookAt(position.hands, position.goals);
  return {
    options: rest.options,
    turn: position.toAct,
    result: null,
    goals: [...position.goals],
    hands: position.hands.map((hand) => [...hand]),
    layout: Layout.of(position.table),
    deck: [...position.deck],
    discard: [...position.discard],
    memory,
    log: [],
    shuffles: rest.shuffles,
    chance: rest.chance,
  };
}

export function start(deal: Deal<Aquarius>): { state: State; events: Event[] } {
  checkSetup(deal);
  const { options, setup, chance } = deal;
  const position = setup.position ?? dealPosition(deal);
  const state = stateFrom(position, { options, shuffles: setup.shuffles ?? [], chance });
  const first = state.turn;
  if (setup.position) return { state, events: [{ type: 'dealt', first, laid: null }] };
  const laid = at(position.table, 0);
  return { state, events: [{ type: 'dealt', first, laid }, ...draw(state, 1, false)] };
}
