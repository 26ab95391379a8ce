import { at } from '../../../core/lists.ts';
import { apply } from '../rules/apply.ts';
import { isBare } from '../rules/demand.ts';
import { type Site, sites } from '../rules/legal.ts';
import { type Prospect, Surroundings } from '../rules/preview.ts';
import type { Move } from '../rules/schemas.ts';
import { bonusFor } from '../rules/scoring.ts';
import { freePieces, type State } from '../rules/state.ts';
import type { Tile } from '../rules/tile.ts';
import { Judge, type Weights } from './judge.ts';

export interface Rated {
  move: Move;
  worth: number;
}

interface Placement extends Rated {
  site: Site;
  turned: Tile;
  prospects: Prospect[];
}

/** Side effects are weighed for this many of the best placements, and for any that may block. */
const LOOKED_AT = 12;
const MOST_SIDE_EFFECT = 6;
/** Of the cells that touch one empty face and nothing else, this many are as good as all. */
const LONELY_CELLS = 2;
/** On a large field only the snuggest cells are tried, beside those at or near a held feature. */
const MOST_CELLS = 400;

function placements(state: State, tile: Tile, judge: Judge, wary: boolean): Placement[] {
  const found: Placement[] = [];
  const all = sites(state);
  if (all.length > MOST_CELLS) all.sort((a, b) => bonusFor(b.demand) - bonusFor(a.demand));
  let lonely = 0;
  for (const [order, site] of all.entries()) {
    const dull = isBare(site.demand) && bonusFor(site.demand) === 0 && ++lonely > LONELY_CELLS;
    if (dull && !wary) continue;
    if ((dull || order >= MOST_CELLS) && judge.heldNear(site.at).length === 0) continue;
    const around = new Surroundings(state.field, site.at);
    for (const rot of site.rots) {
      const turned = tile.turned(rot);
      const prospects = around.foresee(turned);
      const move: Move = { seat: state.turn, type: 'place', at: site.at, rot };
      found.push({
        move,
        site,
        turned,
        prospects,
        worth: judge.placement(site, turned, prospects),
      });
    }
  }
  return found;
}

const bestFirst = (a: Rated, b: Rated) => b.worth - a.worth;

/** The moves worth a thought, best first. A `wary` player also minds the cells round the tile. */
export function rate(state: State, weights: Weights, wary: boolean): Rated[] {
  const { tile, turn: seat } = state;
  const judge = new Judge(state, weights);
  const skip: Rated = { move: { seat, type: 'skip' }, worth: 0 };
  if (!tile) {
    const claims = freePieces(state).map(
      ({ feature, part }): Rated => ({
        move: { seat, type: 'follower', spot: part.spot },
        worth: judge.claim(feature),
      }),
    );
    return [skip, ...claims].sort(bestFirst);
  }
  const found = placements(state, tile, judge, wary).sort(bestFirst);
  if (found.length === 0) return [skip];
  if (!wary) return found;
  const floor = at(found, 0).worth - MOST_SIDE_EFFECT;
  return found
    .filter(
      ({ site, worth }, order) =>
        order < LOOKED_AT || (worth > floor && judge.heldNear(site.at).length > 0),
    )
    .map(({ move, site, turned, prospects, worth }) => ({
      move,
      worth: worth + judge.sideEffects(site, turned, prospects),
    }))
    .sort(bestFirst);
}

/** Plays the rest of the mover's turn. */
export function finishTurn(state: State, weights: Weights, wary: boolean): void {
  const { turn } = state;
  while (state.turn === turn && state.phase !== 'over') {
    apply(state, at(rate(state, weights, wary), 0).move);
  }
}
