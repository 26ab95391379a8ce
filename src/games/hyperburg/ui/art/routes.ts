import { CubicBezierCurve3, Vector3 } from 'three';
import { at, best, range, sum } from '../../../../core/lists.ts';
import { adjacent, FACES, opposite } from '../../rules/space.ts';
import type { Tile } from '../../rules/tile.ts';
import { ORIGIN, sideways, total, toward } from './figure.ts';
import { CORE } from './pyramid-shapes.ts';

/** Roads and rivers find their way through a tile, clear of whatever they do not join. */

/** From the middle of a face inward. */
export type Leg = CubicBezierCurve3;

export interface Route {
  hub: Vector3;
  legs: Leg[];
}

const WAY_RADIUS = 0.075;
const SAMPLES = 6;
/** Where on a flank a mouth sinks, along both of its axes. */
const MOUTH = 0.26;

const DETOURS = range(27)
  .map((n) => new Vector3(n % 3, Math.floor(n / 3) % 3, Math.floor(n / 9)).subScalar(1))
  .filter((step) => step.lengthSq() > 0)
  .flatMap((step) => [0.1, 0.2, 0.3].map((length) => step.clone().setLength(length)));

/** `heading` is the way that it runs as it arrives. */
function leg(face: number, end: Vector3, heading: Vector3, from = 0.5): Leg {
  const start = toward(face, from);
  const pull = start.distanceTo(end) / 3;
  const last = end.clone().sub(heading.clone().setLength(pull));
  return new CubicBezierCurve3(start, toward(face, from - pull), last, end);
}

/** Two faces make one smooth way through the hub; one, or three and more, run straight at it. */
function through(faces: number[], hub: Vector3): Route {
  const heading = (face: number, order: number) =>
    faces.length === 2
      ? toward(at(faces, 1 - order)).sub(toward(face))
      : hub.clone().sub(toward(face, 0.4));
  return { hub, legs: faces.map((face, order) => leg(face, hub, heading(face, order))) };
}

const seaBeside = ({ terrains }: Tile, face: number) =>
  FACES.find((other) => terrains[other] === 'sea' && adjacent(face, other));

/** Where a mouth's port stands, and which way is up for it. */
export function mouthPort(tile: Tile, face: number): [Vector3, Vector3] {
  const sea = seaBeside(tile, face);
  const side =
    sea === undefined
      ? FACES.find((other) => adjacent(face, other) && tile.terrains[other] === 'empty')
      : face;
  const [base, flank] = [
    toward(sea ?? opposite(face)),
    side === undefined ? sideways(toward(face)) : toward(side),
  ];
  const point = base
    .clone()
    .add(flank)
    .multiplyScalar(sea === undefined ? 0.19 : 0.3);
  if (sea !== undefined) point.addScaledVector(base.clone().cross(flank), 0.19);
  return [point, flank.sub(base)];
}

/** The room in one tile. Each way that is laid takes some, so lay the least nimble first. */
export class Router {
  readonly #tile: Tile;
  readonly #taken: { point: Vector3; radius: number }[] = [];
  readonly #pyramids: Vector3[];

  constructor(tile: Tile) {
    this.#tile = tile;
    this.#pyramids = FACES.filter((face) => 'TS'.includes(tile.text.charAt(face))).map((face) =>
      toward(face),
    );
    if (tile.text.includes('/')) this.#taken.push({ point: ORIGIN, radius: 0.22 });
  }

  /** Straight to the wall of the centre. */
  toCentre(face: number): Route {
    return this.#take(through([face], toward(face, CORE)), 0);
  }

  /** To a flank of the sea if one is beside the face, and otherwise across the tile to its tip. */
  toSea(face: number): Route {
    const sea = seaBeside(this.#tile, face);
    if (sea !== undefined) {
      const hub = toward(face, MOUTH).add(toward(sea, MOUTH));
      return this.#take({ hub, legs: [leg(face, hub, toward(sea).sub(toward(face)))] }, 0);
    }
    const [tip, ahead] = [toward(opposite(face), CORE), toward(opposite(face))];
    return this.#find(toward(face, 0.05), 0, (bend) => ({
      hub: tip,
      legs: [
        leg(face, bend, ahead),
        new CubicBezierCurve3(
          bend,
          bend.clone().addScaledVector(ahead, 0.07),
          toward(opposite(face), CORE - 0.08),
          tip,
        ),
      ],
    }));
  }

  /** To a hub where the faces meet, which needs `radius` round it. */
  between(faces: number[], radius: number): Route {
    const lean = [0, 0.08, 0.15][faces.length] ?? 0.04;
    return this.#find(total(faces.map((face) => toward(face, lean))), radius, (hub) =>
      through(faces, hub),
    );
  }

  #find(wanted: Vector3, radius: number, via: (hub: Vector3) => Route): Route {
    const direct = via(wanted);
    if (this.#crowding(direct, radius) === 0) return this.#take(direct, radius);
    const hubs = [wanted, ...DETOURS.map((step) => step.clone().add(wanted))];
    const hub = best(
      hubs,
      (one) => -one.distanceTo(wanted) - 12 * this.#crowding(via(one), radius),
    );
    return this.#take(via(hub), radius);
  }

  #room({ hub, legs }: Route, radius: number) {
    const along = legs.flatMap((one) => one.getPoints(SAMPLES).slice(1));
    return [{ point: hub, radius }, ...along.map((point) => ({ point, radius: WAY_RADIUS }))];
  }

  #crowding(route: Route, hubRadius: number): number {
    return sum(
      this.#room(route, hubRadius).map(({ point, radius }) => {
        const furthest = Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z));
        let overlap = Math.max(0, furthest + radius - 0.52);
        for (const other of this.#taken)
          overlap += Math.max(0, radius + other.radius - point.distanceTo(other.point));
        for (const axis of this.#pyramids) {
          const depth = point.dot(axis);
          overlap += Math.max(0, Math.min(depth - CORE, depth - furthest) + radius);
        }
        return overlap;
      }),
    );
  }

  #take(route: Route, radius: number): Route {
    this.#taken.push(...this.#room(route, radius));
    return route;
  }
}
