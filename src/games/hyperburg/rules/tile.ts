import { at, sum } from '../../../core/lists.ts';
import { type Demand, demanding, meets } from './demand.ts';
import { type Part, partsOf } from './parts.ts';
import { FACES, ROTATIONS } from './space.ts';
import { CLOISTER_SPOT, type Terrain } from './terms.ts';

const LETTERS = '.rwmTS';
const LETTER_TERRAINS: Terrain[] = ['empty', 'road', 'river', 'river', 'town', 'sea'];

/** HB-3. */
export function isTile(text: string): boolean {
  if (!/^[.rwmTS]{6}(\/[tsc])?$/.test(text)) return false;
  if (text.endsWith('/t') && !text.includes('T')) return false;
  if (text.endsWith('/s')) return text.includes('S') && !text.includes('m');
  return !text.includes('m') || partsOf(text).filter(({ kind }) => kind === 'sea').length === 1;
}

/** A tile lying one way. There is one of these for each text, so they compare by identity. */
export class Tile {
  static readonly #known = new Map<string, Tile>();
  readonly text: string;
  readonly terrains: Terrain[];
  readonly shown: Demand;
  readonly parts: Part[];
  /** For each spot, its index in `parts`, or −1. */
  readonly partAt: number[];
  readonly #turned: Tile[] = [];
  #distinct: number[] | undefined;

  private constructor(text: string) {
    this.text = text;
    this.terrains = FACES.map((face) => at(LETTER_TERRAINS, LETTERS.indexOf(text.charAt(face))));
    this.shown = sum(this.terrains.map((terrain, face) => demanding(face, terrain)));
    this.parts = partsOf(text);
    this.partAt = [...FACES, CLOISTER_SPOT].map((spot) =>
      this.parts.findIndex((part) => part.spot === spot || part.faces.includes(spot)),
    );
  }

  /** `text` must be a valid tile. */
  static of(text: string): Tile {
    const tile = Tile.#known.get(text) ?? new Tile(text);
    Tile.#known.set(text, tile);
    return tile;
  }

  turned(rot: number): Tile {
    this.#turned[rot] ??= Tile.of(
      FACES.map((face) => this.text[at(ROTATIONS, rot).indexOf(face)]).join('') +
        this.text.slice(FACES.length),
    );
    return this.#turned[rot];
  }

  /** The lowest rotation for each different text that meets the demand, rising. */
  fittings(demand: Demand): number[] {
    this.#distinct ??= ROTATIONS.map((_, rot) => this.turned(rot)).flatMap((tile, rot, all) =>
      all.indexOf(tile) === rot ? [rot] : [],
    );
    return this.#distinct.filter((rot) => meets(this.turned(rot).shown, demand));
  }
}
