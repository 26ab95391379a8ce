import type { Options } from './schemas.ts';
import { type Direction, ELEMENTS } from './terms.ts';

/** How many places goals are traded and rotated among (AQ-15, AQ-16). */
export function ringSize(options: Options, seats: number): number {
  return options.spareGoals ? ELEMENTS.length : seats;
}

/** The place that Rotate Goals sends the goal in `place` to. */
export function passedTo(place: number, direction: Direction, size: number): number {
  return (place + (direction === 'clockwise' ? 1 : size - 1)) % size;
}
