import { across, type Demand, demanding } from '../rules/demand.ts';
import type { Frontier, Gap } from '../rules/frontier.ts';
import { bonusFor } from '../rules/scoring.ts';
import { beyond, type Cell, FACES } from '../rules/space.ts';
import { TERRAINS } from '../rules/terms.ts';
import { faceToward, isAt, type Laying } from './laying.ts';
import { CHANCES, oddsOf } from './odds.ts';

/** Cells that touch by two faces are always to be had, so only richer ones count. */
const USUAL = 1;
/** One laying changes few cells, so a few of each demand stand for all. */
const OF_A_DEMAND = 3;

/** The cells that offer the next tile a bonus. */
export class Bonuses {
  readonly #frontier: Frontier;
  readonly #snug: Gap[] = [];
  readonly #cells = new Map<Cell, { faces: Demand; known: Map<Demand, number> }>();

  constructor(frontier: Frontier) {
    this.#frontier = frontier;
    for (const [demand, gaps] of frontier.groups()) {
      if (gaps.length > 0 && bonusFor(demand) > USUAL && oddsOf(demand).fits > 0) {
        this.#snug.push(...gaps.slice(0, OF_A_DEMAND));
      }
    }
  }

  /** `expected`, after a laying. Most layings in one cell come to the same, so each is worked out once. */
  after(laying: Laying): number {
    const { at, tile } = laying;
    const cell = this.#cells.get(at) ?? {
      faces: this.#facesToRich(at),
      known: new Map<Demand, number>(),
    };
    this.#cells.set(at, cell);
    const shown = tile.shown & cell.faces;
    const bonus = cell.known.get(shown) ?? this.expected(laying);
    cell.known.set(shown, bonus);
    return bonus;
  }

  /** A mask of the faces beyond which a laying would leave a cell with more than the usual bonus. */
  #facesToRich(at: Cell): Demand {
    return FACES.reduce((mask, face) => {
      const rich = bonusFor(this.#frontier.demandAt(beyond(at, face))) > 0;
      return rich
        ? TERRAINS.reduce((bits, terrain) => bits | demanding(face, terrain), mask)
        : mask;
    }, 0);
  }

  /** What the best of them is worth to a random tile, beyond the usual. */
  expected(laying?: Laying): number {
    const demands: Demand[] = [];
    for (const { at, demand } of this.#snug) {
      if (!laying || !(isAt(at, laying.at) || faceToward(laying.at, at) >= 0)) demands.push(demand);
    }
    if (laying) {
      for (const face of FACES) {
        const demand = this.#frontier.demandAt(beyond(laying.at, face));
        if (demand) demands.push(demand | across(laying.tile.shown, face));
      }
    }
    const best = new Uint8Array(CHANCES.length).fill(USUAL);
    for (const demand of demands) {
      const bonus = bonusFor(demand);
      if (bonus <= USUAL) continue;
      for (const kind of oddsOf(demand).kinds) if (bonus > (best[kind] ?? 0)) best[kind] = bonus;
    }
    return CHANCES.reduce(
      (expected, chance, kind) => expected + chance * ((best[kind] ?? 0) - USUAL),
      0,
    );
  }
}
