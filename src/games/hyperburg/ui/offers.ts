import { type Appraisal, appraise, bestAt } from '../rules/advice.ts';
import { facesTouching, isBare } from '../rules/demand.ts';
import { type Site, sites } from '../rules/legal.ts';
import { type Prospect, Surroundings } from '../rules/preview.ts';
import { compareCells } from '../rules/space.ts';
import type { State } from '../rules/state.ts';
import type { Tile } from '../rules/tile.ts';

/** A cell where the tile fits, with what its best rotation would do. */
export interface Offer extends Site, Appraisal {
  /** It touches by one empty face, and scores nothing. */
  dull: boolean;
}

/** One rotation in an offered cell. */
export interface Fitting extends Appraisal {
  tile: Tile;
  prospects: Prospect[];
}

/** Points come first; the rest of a placement's worth breaks ties. */
const merit = ({ points, worth }: Appraisal) => 1000 * points + worth;

/** So many of the best cells stand out from the rest. */
const BEACONS = 5;

/** Best first. */
export function offersFor(state: State, tile: Tile): Offer[] {
  return sites(state)
    .map((site) => {
      const { at, demand, rots } = site;
      const { rot, points, worth } = bestAt(state, tile, site, merit);
      const dull = points === 0 && isBare(demand) && facesTouching(demand) === 1;
      return { at, demand, rots, rot, points, worth, dull };
    })
    .sort(
      (a, b) => Number(a.dull) - Number(b.dull) || merit(b) - merit(a) || compareCells(a.at, b.at),
    );
}

/** The best few; dull cells count only if there are no others. */
export function beaconsOf(offers: Offer[]): Offer[] {
  return offers.slice(0, BEACONS).filter(({ dull }) => !dull || offers[0]?.dull);
}

/** Best first. */
export function fittingsAt(state: State, unturned: Tile, site: Site): Fitting[] {
  const around = new Surroundings(state.field, site.at);
  return site.rots
    .map((rot) => {
      const tile = unturned.turned(rot);
      const prospects = around.foresee(tile);
      return { ...appraise(state, site, rot, prospects), tile, prospects };
    })
    .sort((a, b) => merit(b) - merit(a));
}
