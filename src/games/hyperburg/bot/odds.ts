import { at, sum } from '../../../core/lists.ts';
import { CATALOGUE } from '../rules/catalogue.ts';
import { type Demand, demanded } from '../rules/demand.ts';
import { FACES } from '../rules/space.ts';
import { Tile } from '../rules/tile.ts';

/** What the catalogue says of an empty cell's next tile. */
export interface Odds {
  /** The chance that a tile fits, and which kinds do. */
  fits: number;
  kinds: number[];
  /** By face: the chance that it fits and ends the part there, leaving that feature no new opening. */
  closes: number[];
}

const TOTAL_WEIGHT = sum(CATALOGUE.map(({ weight }) => weight));
/** Of drawing each kind. */
export const CHANCES = CATALOGUE.map(({ weight }) => weight / TOTAL_WEIGHT);
const known = new Map<Demand, Odds>();

function survey(demand: Demand): Odds {
  const odds: Odds = { fits: 0, kinds: [], closes: FACES.map(() => 0) };
  for (const [kind, { tile: text, weight }] of CATALOGUE.entries()) {
    const tile = Tile.of(text);
    const ways = tile.fittings(demand).map((rot) => tile.turned(rot));
    if (ways.length === 0) continue;
    odds.fits += weight / TOTAL_WEIGHT;
    odds.kinds.push(kind);
    for (const face of FACES) {
      const ends = ways.some(({ parts, partAt }) =>
        parts[at(partAt, face)]?.faces.every((other) => demanded(demand, other)),
      );
      if (ends) odds.closes[face] = at(odds.closes, face) + weight / TOTAL_WEIGHT;
    }
  }
  known.set(demand, odds);
  return odds;
}

export function oddsOf(demand: Demand): Odds {
  return known.get(demand) ?? survey(demand);
}
