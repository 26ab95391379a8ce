import { Matrix4, Vector3 } from 'three';
import { beyond } from '../../rules/space.ts';
import type { Shape } from './solids.ts';

/** A shape in its place within a tile, whose centre is the origin and whose side is 1. */
export interface Figure {
  shape: Shape;
  matrix: Matrix4;
  /** It is drawn only while this face looks at an empty cell. */
  whileOpen?: number;
  whileHeld?: true;
  /** It takes nobody's colour. */
  common?: true;
}

/** How one part of a tile is drawn. */
export interface PartModel {
  figures: Figure[];
  /** Where its follower stands. */
  anchor: Vector3;
  ports: Vector3[];
}

const OVERLAP = 0.012;

export const ORIGIN = new Vector3();
export const UP = new Vector3(0, 1, 0);

/** The point that lies `reach` from the centre toward a face. */
export const toward = (face: number, reach = 1) =>
  new Vector3(...beyond([0, 0, 0], face)).multiplyScalar(reach);

export const total = (points: Vector3[]) =>
  points.reduce((sum, point) => sum.add(point), new Vector3());

/** Some direction at right angles to this one; a level one if there is a choice. */
export function sideways(direction: Vector3): Vector3 {
  const level = direction.clone().cross(UP);
  return level.lengthSq() < 1e-6 ? toward(0) : level.normalize();
}

/** The `front` with which a shape on this surface keeps its x axis level. */
export const uphill = (normal: Vector3) => normal.clone().cross(sideways(normal));

/** Stands a shape at a point, with its y axis along `up` and its z axis as near `front` as can be. */
export function stand(shape: Shape, point = ORIGIN, up = UP, front = sideways(up)): Figure {
  const y = up.clone().normalize();
  const x = y.clone().cross(front).normalize();
  return { shape, matrix: new Matrix4().makeBasis(x, y, x.clone().cross(y)).setPosition(point) };
}

export function sized(figure: Figure, size: number): Figure {
  figure.matrix.scale(new Vector3(size, size, size));
  return figure;
}

/** Draws a shape of unit height out between two points, a little past both to hide the joints. */
export function stretch(shape: Shape, from: Vector3, to: Vector3, front?: Vector3): Figure {
  const along = to.clone().sub(from);
  const figure = stand(shape, from.clone().sub(along.clone().setLength(OVERLAP)), along, front);
  figure.matrix.scale(new Vector3(1, along.length() + 2 * OVERLAP, 1));
  return figure;
}

/** Turns a shape whose y axis is outward toward a face. */
export const onFace = (shape: Shape, face: number): Figure =>
  stand(shape, ORIGIN, toward(face), uphill(toward(face)));
