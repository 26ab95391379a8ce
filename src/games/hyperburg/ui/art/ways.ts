import { Vector3 } from 'three';
import { at, range } from '../../../../core/lists.ts';
import type { Part } from '../../rules/parts.ts';
import type { Tile } from '../../rules/tile.ts';
import { GATE, HOUSE, ISLET, MILESTONE, TREE } from './buildings.ts';
import {
  type Figure,
  onFace,
  type PartModel,
  sideways,
  sized,
  stand,
  stretch,
  toward,
  UP,
} from './figure.ts';
import { type Leg, type Route, Router } from './routes.ts';
import { COLLAR, FUNNEL, LAKE, RIVER, ROAD, SPRING } from './way-shapes.ts';

/** The roads and rivers of a tile. */

const WINDING = 0.045;

function paving({ kind }: Part, leg: Leg): Figure[] {
  const chord = leg.v3.clone().sub(leg.v0);
  const bend = leg.v1.clone().sub(leg.v0).cross(chord);
  const straight = bend.lengthSq() < 1e-8;
  const front = straight ? sideways(chord) : bend.normalize();
  const steps = kind === 'river' ? 6 : straight ? 1 : 4;
  const points = leg.getPoints(steps).map((point, step) => {
    const angle = (Math.PI * step) / steps;
    const swing = kind === 'river' ? Math.sin(2 * angle) * Math.sin(angle) * chord.length() * 2 : 0;
    return point.addScaledVector(front, WINDING * swing);
  });
  const shape = kind === 'river' ? RIVER.stretch : ROAD.stretch;
  return range(steps).map((step) => stretch(shape, at(points, step), at(points, step + 1), front));
}

function village(hub: Vector3): Figure[] {
  const plot = (x: number, z: number) => new Vector3(x, 0.04, z).add(hub);
  return [
    sized(stand(ISLET, plot(0, 0)), 0.2),
    sized(stand(HOUSE, plot(0.095, 0.085), UP, toward(4)), 0.85),
    sized(stand(HOUSE, plot(-0.09, -0.085)), 0.85),
    sized(stand(HOUSE, plot(0.09, -0.09), UP, toward(4)), 0.7),
    stand(TREE, plot(-0.1, 0.09)),
  ].map((figure) => ({ ...figure, common: true }));
}

function model(part: Part, legs: Leg[], extras: Figure[], anchor: Vector3): PartModel {
  const open = part.kind === 'river' ? RIVER.open : ROAD.open;
  const collar = (leg: Leg) => stand(COLLAR, leg.getPoint(0.5), leg.getTangent(0.5));
  const figures = [
    ...legs.flatMap((leg) => paving(part, leg)),
    ...legs.map((leg): Figure => ({ ...collar(leg), whileHeld: true })),
    ...part.faces.map((face) => ({ ...onFace(open, face), whileOpen: face })),
    ...extras,
  ];
  return { figures, anchor, ports: [] };
}

const headingAtEnd = ({ legs }: Route) => at(legs, legs.length - 1).getTangent(1);
const midway = ({ legs }: Route) => at(legs, 0).getPoint(0.3);

/** A way that ends at the tile's town or sea. */
function ending(tile: Tile, part: Part, router: Router): PartModel | undefined {
  const road = part.kind === 'road';
  const mouth = tile.text[part.spot] === 'm';
  if (!mouth && !tile.text.endsWith(road ? '/t' : '/s')) return undefined;
  const route = mouth ? router.toSea(part.spot) : router.toCentre(part.spot);
  const end = road
    ? stand(GATE, route.hub, toward(part.spot))
    : stand(FUNNEL, route.hub, headingAtEnd(route));
  return model(part, route.legs, [end], midway(route));
}

function crossing(part: Part, router: Router): PartModel {
  const { length } = part.faces;
  const route = router.between(part.faces, [0, 0.1, 0][length] ?? 0.15);
  const { hub, legs } = route;
  const end =
    part.kind === 'road' ? stand(MILESTONE, hub) : stand(SPRING, hub, headingAtEnd(route));
  const extras = length === 1 ? [end] : length === 2 ? [] : [stand(LAKE, hub)];
  return model(part, legs, extras, length === 2 ? hub : midway(route));
}

export function wayModels(tile: Tile): Map<Part, PartModel> {
  const router = new Router(tile);
  const models = new Map<Part, PartModel>();
  const roads = tile.parts.filter(({ kind }) => kind === 'road');
  const ways = [...tile.parts.filter(({ kind }) => kind === 'river'), ...roads];
  for (const part of ways) {
    const found = ending(tile, part, router);
    if (found) models.set(part, found);
  }
  if (roads.length > 2 && !tile.text.endsWith('/t')) {
    const { hub, legs } = router.between(
      roads.map(({ spot }) => spot),
      0.2,
    );
    for (const [order, road] of roads.entries()) {
      const leg = at(legs, order);
      models.set(road, model(road, [leg], order === 0 ? village(hub) : [], leg.getPoint(0.3)));
    }
  }
  for (const part of ways.toSorted((a, b) => b.faces.length - a.faces.length)) {
    if (!models.has(part)) models.set(part, crossing(part, router));
  }
  return models;
}
