import * as z from 'zod';
import { type Chance, pick } from '../../../core/chance.ts';
import { range } from '../../../core/lists.ts';
import data from '../data/tiles.json' with { type: 'json' };
import type { Demand } from './demand.ts';
import { tileText } from './schemas.ts';
import { Tile } from './tile.ts';

export const CATALOGUE = z
  .array(z.strictObject({ tile: tileText, weight: z.int().min(1) }))
  .parse(data);

/** Each kind as often as its weight. Seeds draw from this order, so stored games depend on it. */
const BAG = CATALOGUE.flatMap(({ tile, weight }) => range(weight).map(() => Tile.of(tile)));

/** Each tile is drawn on its own (HB-11). */
export function drawPile(chance: Chance, size: number): Tile[] {
  return range(size).map(() => pick(chance, BAG));
}

const fillable = new Map<Demand, boolean>();

/** Whether any kind of tile can meet the demand. */
export function canBeMet(demand: Demand): boolean {
  const answer =
    fillable.get(demand) ?? CATALOGUE.some(({ tile }) => Tile.of(tile).fittings(demand).length > 0);
  fillable.set(demand, answer);
  return answer;
}
