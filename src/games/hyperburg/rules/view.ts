import type { Status, Viewer } from '../../../core/game.ts';
import type { Standing } from './events.ts';
import type { Follower } from './features.ts';
import type { Cell } from './space.ts';
import { type Earned, type Phase, type State, scoreOf, status } from './state.ts';

/** All but the order of the pile is open to everyone. */
interface OpenFacts extends Status {
  phase: Phase;
  tile: string | null;
  left: number;
  discards: string[];
  scores: number[];
  earned: Earned[];
  supply: number[];
  lastLaid: (Cell | null)[];
  field: { at: Cell; tile: string }[];
  followers: Standing[];
}

export interface View extends OpenFacts {
  seat: Viewer;
}

export function standing({ seat, piece }: Follower): Standing {
  return { seat, at: piece.laid.at, spot: piece.part.spot };
}

function openFacts(state: State): OpenFacts {
  const { phase, tile, pile, discards, players, field } = state;
  return {
    ...status(state),
    phase,
    tile: tile?.text ?? null,
    left: pile.length,
    discards: discards.map(({ text }) => text),
    scores: players.map(scoreOf),
    earned: players.map(({ earned }) => ({ ...earned })),
    supply: players.map(({ supply }) => supply),
    lastLaid: players.map(({ lastLaid }) => lastLaid),
    field: field.tiles.map(({ at, tile }) => ({ at, tile: tile.text })),
    followers: field.followers().map(standing),
  };
}

export function view(state: State, seat: Viewer): View {
  return { seat, ...openFacts(state) };
}

export function snapshot(state: State): OpenFacts & { pile: string[] } {
  return { ...openFacts(state), pile: state.pile.map(({ text }) => text).reverse() };
}
