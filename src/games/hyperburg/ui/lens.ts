import { at } from '../../../core/lists.ts';
import type { Cell } from '../rules/space.ts';
import type { Kind } from '../rules/terms.ts';

/** The player's ways of seeing inside the field. */
export interface Lens {
  /** The distance between the centres of neighbours. */
  spacing: number;
  /** What lies above `level` along the axis is taken away. */
  cut?: { axis: number; level: number };
  hidden: Kind[];
  fadeFinished: boolean;
}

export const PLAIN_SIGHT: Lens = { spacing: 1, hidden: [], fadeFinished: true };

export const isCutAway = ({ cut }: Lens, cell: Cell): boolean =>
  cut !== undefined && at(cell, cut.axis) > cut.level;
