import { Color } from 'three';
import type { Seat } from '../../../../core/game.ts';
import { at } from '../../../../core/lists.ts';
import { isComplete, type Measure } from '../../rules/features.ts';
import { holders } from '../../rules/scoring.ts';
import { type Cell, FACES } from '../../rules/space.ts';
import type { Kind } from '../../rules/terms.ts';
import type { Tile } from '../../rules/tile.ts';
import { stand } from '../art/figure.ts';
import { OUTLINE } from '../art/mark-shapes.ts';
import { modelOf, pips, sketchOf } from '../art/model.ts';
import { seatColour } from '../colours.ts';
import type { Batch, Drawn, Look } from './batch.ts';

/** All that decides how a tile is drawn. */
export interface Portrait {
  sketched?: boolean;
  /** For parts that must not hide what is behind them. */
  opacity?: Partial<Record<Kind, number>>;
  /** The faces that look at empty cells. */
  open: number[];
  parts: { holder?: Seat; complete?: boolean; lit?: boolean }[];
}

const EDGES = stand(OUTLINE);

/** Seats that share a feature take turns to colour its tiles. */
export function partPortrait(
  feature: Measure,
  [x, y, z]: Cell,
  lit: boolean,
): Portrait['parts'][0] {
  const seats = holders(feature);
  return { holder: seats[Math.abs(x + y + z) % seats.length], complete: isComplete(feature), lit };
}

/** A tile that is not in the field. */
export const loose = ({ parts }: Tile): Portrait => ({
  open: FACES,
  parts: parts.map(() => ({ lit: true })),
});

export function drawTile(batch: Batch, tile: Tile, cell: Cell, portrait: Portrait): Drawn[] {
  const { sketched, opacity, open, parts } = portrait;
  const enclosed = 1 - open.length / FACES.length;
  const drawn = sketched ? [] : [batch.draw(EDGES, cell, {})];
  for (const [index, { kind }] of tile.parts.entries()) {
    const { holder, complete, lit } = at(parts, index);
    const dye = holder === undefined ? undefined : new Color(seatColour(holder));
    const look: Look = { kind, dye, complete, lit, enclosed, opacity: opacity?.[kind] };
    const figures = sketched ? at(sketchOf(tile), index) : at(modelOf(tile), index).figures;
    const lamps = kind === 'cloister' && !sketched ? pips(FACES.length - open.length) : [];
    for (const figure of [...figures, ...lamps]) {
      const { whileOpen, whileHeld, common } = figure;
      const wanted = (whileOpen === undefined || open.includes(whileOpen)) && (!whileHeld || dye);
      if (wanted) drawn.push(batch.draw(figure, cell, common ? { kind, lit, enclosed } : look));
    }
  }
  return drawn;
}
