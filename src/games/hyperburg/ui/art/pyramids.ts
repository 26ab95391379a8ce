import { at } from '../../../../core/lists.ts';
import type { Part } from '../../rules/parts.ts';
import { adjacent, FACES } from '../../rules/space.ts';
import type { Tile } from '../../rules/tile.ts';
import { BOAT, HOUSE, PORT, TOWER, TREE } from './buildings.ts';
import {
  type Figure,
  ORIGIN,
  onFace,
  type PartModel,
  sized,
  stand,
  total,
  toward,
  UP,
  uphill,
} from './figure.ts';
import { BASE, CORE, QUAY, SEA, SHORE, TOWN, WAVE } from './pyramid-shapes.ts';
import { mouthPort } from './routes.ts';
import type { Shape } from './solids.ts';

/** The faces, those first that are best seen. */
const SIDES = [2, 4, 0, 1, 5, 3];

/** What stands on a flank: a shape, how far out from the centre, and how far across. */
type Plot = [Shape, number, number];

const STREETS: Plot[][] = [
  [
    [HOUSE, 0.3, -0.13],
    [TOWER, 0.29, 0.14],
  ],
  [
    [HOUSE, 0.3, 0.15],
    [HOUSE, 0.25, -0.05],
    [TREE, 0.32, -0.22],
  ],
  [
    [HOUSE, 0.28, -0.08],
    [TREE, 0.3, 0.15],
  ],
];
const SAILINGS: Plot[][] = [[[BOAT, 0.28, 0.14]], []];

/** Things stand upright, or hang from a flank that looks down. */
function settle(plots: Plot[], face: number, side: number): Figure[] {
  const normal = toward(side).sub(toward(face));
  const across = toward(face).cross(toward(side));
  const up = normal.y < 0 ? UP.clone().negate() : UP;
  const front = normal.y === 0 ? toward(side) : across.clone().cross(up);
  return plots.map(([shape, out, offset]) => {
    const point = toward(face, out).add(toward(side, out)).addScaledVector(across, offset);
    if (normal.y === 0) point.addScaledVector(normal, 0.02).y -= 0.06;
    return sized(stand(shape, point, up, front), 1.15);
  });
}

function flank(tile: Tile, { kind }: Part, face: number, side: number): Figure[] {
  const [shapes, plots] = kind === 'town' ? [TOWN, STREETS] : [SEA, SAILINGS];
  const here = (shape: Shape) => stand(shape, ORIGIN, toward(face), toward(side));
  const beside = tile.terrains[side];
  if (beside === kind) return face < side ? [here(shapes.seam)] : [];
  if (beside === 'sea') return [here(QUAY)];
  if (beside === 'town') return [here(SHORE)];
  const afloat = side === 2 || face === 3;
  const bare = kind === 'sea' && (!afloat || tile.text[side] === 'm');
  const built = bare ? [] : at(plots, (face + side + tile.shown) % plots.length);
  const figures = [here(shapes.flank), ...settle(built, face, side)];
  if (kind === 'town') return figures;
  const normal = toward(side).sub(toward(face));
  return [
    ...figures,
    stand(WAVE, toward(face, 0.28).add(toward(side, 0.28)), normal, uphill(normal)),
  ];
}

/** The first side of the centre that has room for something to stand on it. */
function freeSide({ terrains }: Tile): number | undefined {
  return SIDES.find((face) => terrains[face] === 'empty');
}

/** On the shore where a sea meets a town; if other pyramids cover that, between their walls. */
function townPort({ terrains }: Tile, sea: number, town: number): Figure {
  const out = toward(sea).add(toward(town));
  const shore = SIDES.find(
    (side) =>
      adjacent(side, sea) && adjacent(side, town) && !['town', 'sea'].includes(at(terrains, side)),
  );
  if (shore === undefined) return stand(PORT, out.clone().multiplyScalar(BASE), out, toward(sea));
  const point = out.clone().add(toward(shore)).multiplyScalar(0.3);
  return stand(
    PORT,
    point,
    toward(shore).y === 0 ? UP.clone().addScaledVector(toward(shore), 0.7) : toward(shore),
  );
}

function ports(tile: Tile, sea: Part): Figure[] {
  const atTowns = sea.faces.flatMap((face) =>
    FACES.filter((side) => tile.terrains[side] === 'town' && adjacent(face, side)).map((side) =>
      townPort(tile, face, side),
    ),
  );
  const atMouths = FACES.filter((face) => tile.text[face] === 'm').map((face) =>
    stand(PORT, ...mouthPort(tile, face)),
  );
  const found = [...atTowns, ...atMouths];
  if (found.length === sea.ports) return found;
  const side = freeSide(tile);
  const out = side === undefined ? toward(0).add(UP).add(toward(4)) : toward(side);
  return [...found, stand(PORT, out.clone().multiplyScalar(CORE - 0.03), out)];
}

/** A town or a sea. */
export function pyramidModel(tile: Tile, part: Part): PartModel {
  const town = part.kind === 'town';
  const shapes = town ? TOWN : SEA;
  const figures = part.faces.flatMap((face) => [
    onFace(shapes.ends, face),
    { ...onFace(shapes.open, face), whileOpen: face },
    ...FACES.filter((side) => adjacent(face, side)).flatMap((side) =>
      flank(tile, part, face, side),
    ),
  ]);
  if (tile.text.endsWith(town ? '/t' : '/s')) {
    figures.push(stand(shapes.core));
    const side = freeSide(tile);
    if (town && side !== undefined) figures.push(stand(TOWER, toward(side, CORE), toward(side)));
  }
  const harbours = town ? [] : ports(tile, part).map((port) => sized(port, 1.15));
  return {
    figures: [...figures, ...harbours],
    anchor: total([part.spot, ...part.faces].map((face) => toward(face))).setLength(0.38),
    ports: harbours.map(({ matrix }) => toward(2, 0.15).applyMatrix4(matrix)),
  };
}
