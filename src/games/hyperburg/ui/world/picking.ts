import { Box3, Matrix4, Mesh, type Quaternion, type Ray, Raycaster, Vector3 } from 'three';
import { at, best, range, sum } from '../../../../core/lists.ts';
import type { Laid, Piece } from '../../rules/features.ts';
import type { Field } from '../../rules/field.ts';
import { beyond, type Cell, FACES, ROTATIONS } from '../../rules/space.ts';
import type { Kind } from '../../rules/terms.ts';
import { toward } from '../art/figure.ts';
import { modelOfPiece } from '../art/model.ts';
import { CORE } from '../art/pyramid-shapes.ts';
import { RIVER, ROAD } from '../art/way-shapes.ts';

/** What a ray through the pointer meets. */

/** A click counts as on the middle of a face within this distance of it. */
const FACE_MIDDLE = 0.33;
/** Roads and rivers are thin, so the pointer finds them as if they were thicker. */
const THICKER = new Matrix4().makeScale(2.4, 1, 2.4);
const CUBE = new Box3(new Vector3().setScalar(-0.5), new Vector3().setScalar(0.5));

/** A tile's cube on the ray. `ray` and `entry` are measured from its centre. */
export interface Crossing {
  laid: Laid;
  ray: Ray;
  entry: Vector3;
}

export function crossCube(ray: Ray, centre: Vector3): Omit<Crossing, 'laid'> | undefined {
  if (ray.distanceSqToPoint(centre) > 0.75) return undefined;
  const local = ray.clone();
  local.origin.sub(centre);
  const entry = local.intersectBox(CUBE, new Vector3());
  return entry ? { ray: local, entry } : undefined;
}

const depthOf = ({ ray, entry }: Crossing) => ray.origin.distanceTo(entry);

/** Nearest first. */
export function crossings(ray: Ray, tiles: Laid[], centreOf: (cell: Cell) => Vector3): Crossing[] {
  return tiles
    .flatMap((laid) => {
      const crossed = crossCube(ray, centreOf(laid.at));
      return crossed ? [{ laid, ...crossed }] : [];
    })
    .sort((a, b) => depthOf(a) - depthOf(b));
}

const probe = new Mesh();

function depthOfPiece(piece: Piece, ray: Ray): number {
  const caster = new Raycaster(ray.origin, ray.direction);
  const depths = modelOfPiece(piece).figures.flatMap(({ shape, matrix }) => {
    probe.geometry = shape;
    probe.matrixWorld.copy(matrix);
    if (shape === ROAD.stretch || shape === RIVER.stretch) probe.matrixWorld.multiply(THICKER);
    return caster.intersectObject(probe).map(({ distance }) => distance);
  });
  return Math.min(...depths);
}

export function firstPiece(
  crossed: Crossing[],
  hidden: Kind[],
): { piece: Piece; depth: number } | undefined {
  for (const { laid, ray } of crossed) {
    const hits = laid.pieces
      .filter(({ part }) => !hidden.includes(part.kind))
      .map((piece) => ({ piece, depth: depthOfPiece(piece, ray) }))
      .filter(({ depth }) => Number.isFinite(depth));
    if (hits.length > 0) return best(hits, ({ depth }) => -depth);
  }
  return undefined;
}

/** The face whose pyramid would hold a point of a tile. */
export function pyramidAt(point: Vector3): number | undefined {
  const depths = [point.x, -point.x, point.y, -point.y, point.z, -point.z];
  const deepest = Math.max(...depths);
  return deepest > CORE && deepest <= 0.5 ? depths.indexOf(deepest) : undefined;
}

/** The empty cell in front of the first free face that the ray meets near its middle. */
export function cellBeforeFace(field: Field, crossed: Crossing[]): Cell | undefined {
  for (const crossing of crossed) {
    const { laid, entry } = crossing;
    const face = best(FACES, (one) => toward(one).dot(entry));
    const cell = beyond(laid.at, face);
    if (entry.distanceTo(toward(face, 0.5)) <= FACE_MIDDLE && !field.tileAt(cell)) return cell;
    if (firstPiece([crossing], [])) break;
  }
  return undefined;
}

/** Of the 24 rotations, the one nearest to a free turn of the tile. */
export function nearestRotation(turn: Quaternion): number {
  const agreement = (rot: number) =>
    sum(at(ROTATIONS, rot).map((to, face) => toward(face).applyQuaternion(turn).dot(toward(to))));
  return best(range(ROTATIONS.length), agreement);
}
