import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Triangle,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { at, range } from '../../../../core/lists.ts';

export type Point = [x: number, y: number, z: number];

/** Painted geometry, which is drawn many times over in one call. */
export type Shape = BufferGeometry;

export interface Paint {
  colour: string;
  /** How far it takes the colour of whoever holds its feature, from 0 to 1. */
  dye?: number;
  /** How far it shines by itself, from 0 to 1. */
  glow?: number;
  opacity?: number;
  /** How far it melts into the haze even when near, from 0 to 1. */
  mist?: number;
  /** Shaded as a curved surface, not facet by facet. */
  smooth?: boolean;
}

export function painted(paint: Paint, ...solids: BufferGeometry[]): Shape {
  const { colour, dye = 0, glow = 0, opacity = 1, mist = 0, smooth } = paint;
  const shape = mergeGeometries(
    solids.map((solid) => (solid.index ? solid.toNonIndexed() : solid).deleteAttribute('uv')),
  );
  if (!smooth) shape.computeVertexNormals();
  const everywhere = (values: number[]) =>
    new Float32BufferAttribute(
      range(shape.getAttribute('position').count).flatMap(() => values),
      values.length,
    );
  return shape
    .setAttribute('tint', everywhere(new Color(colour).toArray()))
    .setAttribute('finish', everywhere([dye, glow, opacity, mist]));
}

export const merged = (...shapes: Shape[]): Shape => mergeGeometries(shapes);

export const box = (size: Point, centre: Point = [0, 0, 0]) =>
  new BoxGeometry(...size).translate(...centre);

export const ball = (radius: number, centre: Point = [0, 0, 0], detail = 0) =>
  new IcosahedronGeometry(radius, detail).translate(...centre);

/** A tapering column with open ends, standing on `foot`. */
export function column(sides: number, radii: [number, number], height: number, foot: Point) {
  return new CylinderGeometry(radii[1], radii[0], height, sides, 1, true)
    .rotateY(Math.PI / sides)
    .translate(foot[0], foot[1] + height / 2, foot[2]);
}

/** A flat convex polygon that is seen from the side `outward`. */
export function facet(outward: Point, ...corners: Point[]): BufferGeometry {
  const points = corners.map((corner) => new Vector3(...corner));
  const first = new Triangle(at(points, 0), at(points, 1), at(points, 2));
  if (!first.isFrontFacing(new Vector3(...outward).negate())) points.reverse();
  const fan = range(points.length - 2).flatMap((n) => [0, n + 1, n + 2].map((i) => at(points, i)));
  const polygon = new BufferGeometry().setFromPoints(fan);
  polygon.computeVertexNormals();
  return polygon;
}

/** A level square at height `y`, seen from above or from below. */
export function square(half: number, y: number, seenFrom: 1 | -1 = 1): BufferGeometry {
  return facet(
    [0, seenFrom, 0],
    [-half, y, -half],
    [half, y, -half],
    [half, y, half],
    [-half, y, half],
  );
}

/** The solid and three more, each a quarter turn on about the y axis. */
export const fourfold = (solid: BufferGeometry) =>
  range(4).map((quarter) => solid.clone().rotateY((quarter * Math.PI) / 2));
