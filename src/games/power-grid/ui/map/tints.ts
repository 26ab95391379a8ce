import './tints.css';
import type { Board } from '../../rules/boards.ts';

/** The class that gives an element its region's colours; see `tints.css`. */
export function tintOf(board: Board, region: string): string {
  return `pg-tint-${board.regions.findIndex(({ id }) => id === region)}`;
}
