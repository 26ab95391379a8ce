import { sum } from '../../../core/lists.ts';
import { adjacent, FACES } from './space.ts';
import { CLOISTER_SPOT, type Kind } from './terms.ts';

/** A separate town, sea, road, river or cloister on one tile (HB-8). */
export interface Part {
  kind: Kind;
  faces: number[];
  /** Its own spot: the lowest. */
  spot: number;
  ports: number;
}

const together = (faces: number[]) => (faces.length > 0 ? [faces] : []);
const apart = (faces: number[]) => faces.map((face) => [face]);

/** Only a lone pair of opposite pyramids can be two parts (HB-4). */
function pyramids(faces: number[], hasCentre: boolean): number[][] {
  const touching = faces.some((a) => faces.some((b) => adjacent(a, b)));
  return touching || hasCentre ? together(faces) : apart(faces);
}

/** How the faces of a tile's text join inside it (HB-4 to HB-7), by rising spot. */
export function partsOf(text: string): Part[] {
  const showing = (letter: string) => FACES.filter((face) => text[face] === letter);
  const centre = text[7];
  const [towns, roads, rivers, mouths] = [showing('T'), showing('r'), showing('w'), showing('m')];
  const riverPorts = mouths.length + (centre === 's' && rivers.length > 0 ? 1 : 0);
  const townPorts = (sea: number[]) =>
    sum(sea.map((face) => towns.filter((town) => adjacent(town, face)).length));

  const groups: [Kind, number[][]][] = [
    ['town', pyramids(towns, centre === 't')],
    ['sea', pyramids(showing('S'), centre === 's')],
    ['road', centre === 't' || roads.length > 2 ? apart(roads) : together(roads)],
    ['river', [...apart(mouths), ...(centre === 's' ? apart(rivers) : together(rivers))]],
    ['cloister', centre === 'c' ? [[]] : []],
  ];
  return groups
    .flatMap(([kind, parts]) =>
      parts.map((faces) => ({
        kind,
        faces,
        spot: faces[0] ?? CLOISTER_SPOT,
        ports: kind === 'sea' ? townPorts(faces) + riverPorts : 0,
      })),
    )
    .sort((a, b) => a.spot - b.spot);
}
