import type { Demand } from './demand.ts';
import type { Move } from './schemas.ts';
import { type Cell, compareCells } from './space.ts';
import { freePieces, type State } from './state.ts';

/** A cell where the tile fits, with each different rotation that does. */
export interface Site {
  at: Cell;
  demand: Demand;
  rots: number[];
}

/** In no particular order. */
export function sites({ tile, field }: State): Site[] {
  const found: Site[] = [];
  for (const [demand, gaps] of field.frontier.groups()) {
    const rots = tile && gaps.length > 0 ? tile.fittings(demand) : [];
    if (rots.length > 0) for (const { at } of gaps) found.push({ at, demand, rots });
  }
  return found;
}

export function legal(state: State): Move[] {
  const { phase, turn: seat } = state;
  if (phase === 'over') return [];
  const moves: Move[] = [];
  if (phase === 'follower') {
    for (const { part } of freePieces(state))
      moves.push({ seat, type: 'follower', spot: part.spot });
  }
  for (const { at, rots } of sites(state).sort((a, b) => compareCells(a.at, b.at))) {
    for (const rot of rots) moves.push({ seat, type: 'place', at, rot });
  }
  moves.push({ seat, type: 'skip' });
  return moves;
}
