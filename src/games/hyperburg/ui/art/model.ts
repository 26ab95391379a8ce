import { Vector3 } from 'three';
import { at, range } from '../../../../core/lists.ts';
import type { Piece } from '../../rules/features.ts';
import type { Part } from '../../rules/parts.ts';
import { FACES } from '../../rules/space.ts';
import type { Tile } from '../../rules/tile.ts';
import { CHAPEL, ISLET, LIT_PIP, PIP, TREE } from './buildings.ts';
import {
  type Figure,
  ORIGIN,
  onFace,
  type PartModel,
  sized,
  stand,
  stretch,
  toward,
} from './figure.ts';
import { SEA, TOWN } from './pyramid-shapes.ts';
import { pyramidModel } from './pyramids.ts';
import { column, painted } from './solids.ts';
import { RIVER, ROAD } from './way-shapes.ts';
import { wayModels } from './ways.ts';

const GROUND = -0.08;
const PLAIN_CHAPEL = painted(
  { colour: '#86c25a', dye: 0.8 },
  column(4, [0.26, 0], 0.36, [0, 0, 0]),
  column(4, [0, 0.26], 0.2, [0, -0.2, 0]),
);

const CLOISTER: PartModel = {
  figures: [
    sized(stand(ISLET, toward(2, GROUND)), 0.19),
    stand(CHAPEL, toward(2, GROUND), undefined, toward(4)),
    sized(stand(TREE, new Vector3(0.05, GROUND, -0.115)), 0.9),
  ],
  anchor: new Vector3(0.16, 0.34, 0),
  ports: [],
};

/** The six round a cloister: one is lit for each neighbour. */
export function pips(neighbours: number): Figure[] {
  return range(FACES.length).map((pip) => {
    const point = new Vector3().setFromCylindricalCoords(0.2, (pip * Math.PI) / 3, GROUND + 0.02);
    return stand(pip < neighbours ? LIT_PIP : PIP, point);
  });
}

function remembered<Value>(make: (tile: Tile) => Value): (tile: Tile) => Value {
  const made = new Map<Tile, Value>();
  return (tile) => {
    const value = made.get(tile) ?? make(tile);
    made.set(tile, value);
    return value;
  };
}

/** By part. Each way that a tile can lie has its own, so that houses stand upright. */
export const modelOf = remembered((tile): PartModel[] => {
  const ways = wayModels(tile);
  return tile.parts.map(
    (part) => ways.get(part) ?? (part.kind === 'cloister' ? CLOISTER : pyramidModel(tile, part)),
  );
});

export const modelOfPiece = ({ laid, part }: Piece): PartModel =>
  at(modelOf(laid.tile), laid.tile.parts.indexOf(part));

function plainFigures({ kind, faces }: Part): Figure[] {
  if (kind === 'cloister') return [stand(PLAIN_CHAPEL)];
  if (kind === 'town' || kind === 'sea') {
    return faces.map((face) => onFace((kind === 'town' ? TOWN : SEA).plain, face));
  }
  const { plain } = kind === 'road' ? ROAD : RIVER;
  const ends = faces.map((face) => toward(face, 0.48));
  if (ends.length === 2) return [stretch(plain, at(ends, 0), at(ends, 1))];
  return ends.map((end) => stretch(plain, end, ORIGIN));
}

/** By part, in about a fortieth of the triangles: for tiles that are far away. */
export const sketchOf = remembered((tile) => tile.parts.map(plainFigures));
