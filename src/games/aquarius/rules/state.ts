import type { Chance } from '../../../core/chance.ts';
import type { Seat, Status } from '../../../core/game.ts';
import type { CardId } from './deck.ts';
import type { Layout } from './layout.ts';
import type { Memory } from './memory.ts';
import type { Move, Options } from './schemas.ts';
import type { Element } from './terms.ts';

export type Ending = 'chain' | 'exhausted';

export interface State {
  readonly options: Options;
  /** The seat to act, which has already drawn; once over, the seat that moved last. */
  turn: Seat;
  result: { ending: Ending; winners: Seat[] } | null;
  /** All five, by place: the seats, then the spares (AQ-2). */
  goals: Element[];
  hands: CardId[][];
  layout: Layout;
  /** Top first. */
  deck: CardId[];
  /** Oldest first. */
  discard: CardId[];
  memory: Memory;
  log: Move[];
  /** The outcomes of Shuffle Hands that the setup fixes. */
  readonly shuffles: readonly CardId[][];
  chance: Chance;
}

export function status({ turn, result }: State): Status {
  return {
    toAct: result ? null : turn,
    over: result !== null,
    winners: [...(result?.winners ?? [])],
  };
}

export function clone(state: State): State {
  return {
    ...state,
    goals: [...state.goals],
    hands: state.hands.map((hand) => [...hand]),
    layout: state.layout.clone(),
    deck: [...state.deck],
    discard: [...state.discard],
    memory: state.memory.clone(),
    log: [...state.log],
    chance: state.chance.clone(),
  };
}
