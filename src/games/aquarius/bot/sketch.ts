import { ELEMENTS } from '../rules/terms.ts';
import { CARDS, joining, MET, PANELS, SHOWN, WILD_CARD } from './faces.ts';

/** The grid wraps round. No connected table is wide enough to meet itself. */
export const WIDTH = 64;
const CELLS = WIDTH * WIDTH;
const STEPS = Int8Array.of(-WIDTH, 1, WIDTH, -1);
const KINDS = ELEMENTS.length;

export const cellAt = (x: number, y: number): number => (y * WIDTH + x) & (CELLS - 1);
const beside = (cell: number, side: number) => (cell + (STEPS[side] ?? 0)) & (CELLS - 1);

/**
 * The table in flat arrays, with its chains kept up. It tries a placement far faster
 * than the rules do, and a test holds it to them.
 */
export class Sketch {
  /** The faces laid, and where each card lies. */
  readonly faces: number[] = [];
  readonly cellOf = new Uint16Array(CARDS);
  readonly frontier: number[] = [];
  /** At `4 * cell + side`: what an empty cell meets there. */
  readonly met = new Uint16Array(4 * CELLS);
  readonly longest = new Uint8Array(KINDS);
  /** After `test`: the length of the chain that each connected element would be in, and the bonus. */
  readonly lengths = new Uint8Array(KINDS);
  bonus = 0;
  /** By cell: its card plus 1. */
  readonly #grid = new Uint8Array(CELLS);
  /** At `CARDS * element + card`: the card that stands for its chain, and that chain's length. */
  readonly #chain = new Uint8Array(KINDS * CARDS);
  readonly #length = new Uint8Array(KINDS * CARDS);
  readonly #joined = new Uint8Array(4);

  clear(): void {
    for (const face of this.faces) this.#grid[this.cellOf[face >> 1] ?? 0] = 0;
    for (const cell of this.frontier) {
      for (let side = 0; side < 4; side++) this.met[4 * cell + side] = 0;
    }
    this.faces.length = 0;
    this.frontier.length = 0;
    this.longest.fill(0);
  }

  /** The elements in which a face would connect at an empty cell. */
  test(face: number, cell: number): number {
    const joined = this.#joined;
    let all = 0;
    let tame = 0;
    for (let side = 0; side < 4; side++) {
      const elements = joining(SHOWN[4 * face + side] ?? 0, this.met[4 * cell + side] ?? 0);
      joined[side] = elements;
      all |= elements;
      if (elements && this.#cardBeside(cell, side) !== WILD_CARD) tame |= elements;
    }
    if (all === 0) return 0;
    this.bonus = -1;
    for (let element = 0; element < KINDS; element++) {
      if (all & (1 << element)) this.lengths[element] = 1 + this.#lengthAround(cell, element);
      if (tame & (1 << element)) this.bonus++;
    }
    if (this.bonus < 0 || face >> 1 === WILD_CARD) this.bonus = 0;
    return all;
  }

  lay(face: number, cell: number): void {
    const card = face >> 1;
    const connected = this.test(face, cell);
    this.faces.push(face);
    this.cellOf[card] = cell;
    for (let element = 0; element < KINDS; element++) {
      if (!((PANELS[card] ?? 0) & (1 << element))) continue;
      const linked = connected & (1 << element);
      const length = linked ? (this.lengths[element] ?? 0) : 1;
      this.#chain[CARDS * element + card] = card;
      this.#length[CARDS * element + card] = length;
      if (length > (this.longest[element] ?? 0)) this.longest[element] = length;
      if (linked) this.#unite(card, cell, element);
    }
    this.#occupy(face, cell);
  }

  /** Takes a card off, and returns the face that it showed. */
  lift(card: number): number {
    const faces = [...this.faces];
    this.clear();
    for (const face of faces) if (face >> 1 !== card) this.lay(face, this.cellOf[face >> 1] ?? 0);
    return faces.find((face) => face >> 1 === card) ?? 0;
  }

  /** The length of the chain that a laid card's panel is in; 0 if it has no such panel. */
  lengthAt(card: number, element: number): number {
    if (!((PANELS[card] ?? 0) & (1 << element))) return 0;
    return this.#length[CARDS * element + (this.#chain[CARDS * element + card] ?? 0)] ?? 0;
  }

  /** How many neighbours a laid face connects to in an element. */
  links(face: number, element: number): number {
    let count = 0;
    for (let side = 0; side < 4; side++) {
      const card = this.#cardBeside(this.cellOf[face >> 1] ?? 0, side);
      const other = card < 0 ? undefined : this.faces.find((laid) => laid >> 1 === card);
      if (other === undefined) continue;
      const elements = joining(SHOWN[4 * face + side] ?? 0, MET[4 * other + (side ^ 2)] ?? 0);
      if (elements & (1 << element)) count++;
    }
    return count;
  }

  #cardBeside(cell: number, side: number): number {
    return (this.#grid[beside(cell, side)] ?? 0) - 1;
  }

  /** The chain that the face last tested joins on a side, or −1. */
  #chainBeside(cell: number, side: number, element: number): number {
    if (!((this.#joined[side] ?? 0) & (1 << element))) return -1;
    return this.#chain[CARDS * element + this.#cardBeside(cell, side)] ?? 0;
  }

  #lengthAround(cell: number, element: number): number {
    let total = 0;
    let a = -1;
    let b = -1;
    let c = -1;
    for (let side = 0; side < 4; side++) {
      const chain = this.#chainBeside(cell, side, element);
      if (chain < 0 || chain === a || chain === b || chain === c) continue;
      total += this.#length[CARDS * element + chain] ?? 0;
      c = b;
      b = a;
      a = chain;
    }
    return total;
  }

  #unite(card: number, cell: number, element: number): void {
    for (let side = 0; side < 4; side++) {
      const chain = this.#chainBeside(cell, side, element);
      if (chain < 0 || chain === card) continue;
      for (const face of this.faces) {
        const slot = CARDS * element + (face >> 1);
        if (this.#chain[slot] === chain) this.#chain[slot] = card;
      }
    }
  }

  #occupy(face: number, cell: number): void {
    const { frontier, met } = this;
    this.#grid[cell] = (face >> 1) + 1;
    const slot = frontier.indexOf(cell);
    const last = slot < 0 ? cell : (frontier.pop() ?? cell);
    if (last !== cell) frontier[slot] = last;
    for (let side = 0; side < 4; side++) {
      const next = beside(cell, side);
      met[4 * cell + side] = 0;
      if (this.#grid[next]) continue;
      const at = 4 * next;
      if (!(met[at] || met[at + 1] || met[at + 2] || met[at + 3])) frontier.push(next);
      met[at + (side ^ 2)] = MET[4 * face + side] ?? 0;
    }
  }
}
