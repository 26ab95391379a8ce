import type { Status, Viewer } from '../../../core/game.ts';
import { chainLengths } from './chains.ts';
import type { CardId } from './deck.ts';
import type { Laid } from './layout.ts';
import { shownCards } from './memory.ts';
import type { Move, Options } from './schemas.ts';
import { type Ending, type State, status } from './state.ts';
import { ELEMENTS, type Element } from './terms.ts';

/** What lies open on the table (AQ-26). */
interface OpenFacts extends Status {
  ending: Ending | null;
  table: Laid[];
  discard: CardId[];
  chains: Record<Element, number>;
}

export interface View extends OpenFacts {
  seat: Viewer;
  options: Options;
  deckCount: number;
  handCounts: number[];
  /** The viewer's own in full, and of the others the cards that it knows. */
  hands: CardId[][];
  /** By place; `null` where unknown. */
  goals: (Element | null)[];
  log: Move[];
}

export interface Snapshot extends OpenFacts {
  goals: Element[];
  hands: CardId[][];
  deck: CardId[];
  shown: CardId[];
  knows: { goals: Element[]; cards: CardId[] }[];
}

function openFacts(state: State): OpenFacts {
  const { toAct, over, winners } = status(state);
  return {
    toAct,
    over,
    winners,
    ending: state.result?.ending ?? null,
    table: state.layout.cards(),
    discard: [...state.discard],
    chains: chainLengths(state.layout),
  };
}

function knowledge(state: State, viewer: Viewer): (secret: string) => boolean {
  if (state.result) return () => true;
  if (viewer !== null) return (secret) => state.memory.knows(viewer, secret);
  const shown = shownCards(state.log);
  return (secret) => shown.has(secret);
}

export function view(state: State, viewer: Viewer): View {
  const known = knowledge(state, viewer);
  return Object.assign(openFacts(state), {
    seat: viewer,
    options: { ...state.options },
    deckCount: state.deck.length,
    handCounts: state.hands.map((hand) => hand.length),
    hands: state.hands.map((hand) => hand.filter(known).sort()),
    goals: state.goals.map((goal) => (known(goal) ? goal : null)),
    log: [...state.log],
  });
}

export function reveal(state: State): View {
  const hands = state.hands.map((hand) => hand.toSorted());
  return { ...view(state, null), hands, goals: [...state.goals] };
}

export function snapshot(state: State): Snapshot {
  const { hands, memory } = state;
  return {
    ...openFacts(state),
    goals: [...state.goals],
    hands: hands.map((hand) => hand.toSorted()),
    deck: [...state.deck],
    shown: [...shownCards(state.log)].sort(),
    knows: hands.map((_, seat) => ({
      goals: ELEMENTS.filter((goal) => memory.knows(seat, goal)),
      cards: hands
        .flatMap((hand, holder) => (holder === seat ? [] : hand))
        .filter((card) => memory.knows(seat, card))
        .sort(),
    })),
  };
}
