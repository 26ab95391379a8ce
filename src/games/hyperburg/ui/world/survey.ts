import type { Vector3 } from 'three';
import { at } from '../../../../core/lists.ts';
import type { Laid } from '../../rules/features.ts';
import type { Cell } from '../../rules/space.ts';

/** Which tiles are drawn in full, which are sketched, and which are left out. */

export type Detail = 'full' | 'sketch' | 'none';

/** A field of up to this size is drawn in full; of a larger one, only so many of the nearest tiles. */
const SMALL_FIELD = 520;
const IN_FULL = 320;
/** A tile is buried if so many others hide it from each of the six sides. */
const BURIED_UNDER = 3;
/** From further off than this, a house is smaller than a pixel or two. */
const DETAIL_RANGE = 60;
/** Buried tiles come back within this distance of the viewpoint. */
const DIGGING = 7;

/** For each tile, the fewest others that lie between it and the outside along an axis. */
function cover(tiles: readonly Laid[]): Map<Laid, number> {
  const depths = new Map<Laid, number>();
  for (const axis of [0, 1, 2]) {
    const lines = new Map<number, Laid[]>();
    for (const laid of tiles) {
      const key = at(laid.at, (axis + 1) % 3) * 2 ** 15 + at(laid.at, (axis + 2) % 3);
      const line = lines.get(key);
      if (line) line.push(laid);
      else lines.set(key, [laid]);
    }
    for (const line of lines.values()) {
      line.sort((a, b) => at(a.at, axis) - at(b.at, axis));
      for (const [place, laid] of line.entries()) {
        depths.set(laid, Math.min(depths.get(laid) ?? place, place, line.length - 1 - place));
      }
    }
  }
  return depths;
}

export const distance = ([x, y, z]: Cell, point: Vector3): number =>
  Math.sqrt((x - point.x) ** 2 + (y - point.y) ** 2 + (z - point.z) ** 2);

/** `eye` and `focus` are measured in cells. A tile that is not in the answer is left out. */
export function survey(tiles: readonly Laid[], eye: Vector3, focus: Vector3): Map<Laid, Detail> {
  if (tiles.length <= SMALL_FIELD) return new Map(tiles.map((laid) => [laid, 'full']));
  const depths = cover(tiles);
  const range = eye.distanceTo(focus);
  const viewpoint = focus.clone().lerp(eye, 0.15);
  const digging = range < DETAIL_RANGE ? DIGGING : 0;
  const shown = tiles
    .map((laid) => ({ laid, away: distance(laid.at, viewpoint) }))
    .filter(({ laid, away }) => away < digging || (depths.get(laid) ?? 0) < BURIED_UNDER)
    .sort((a, b) => a.away - b.away);
  const inFull = range < DETAIL_RANGE ? IN_FULL : 0;
  return new Map(shown.map(({ laid }, rank) => [laid, rank < inFull ? 'full' : 'sketch']));
}
