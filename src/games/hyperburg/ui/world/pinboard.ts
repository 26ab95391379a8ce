import type { Vector3 } from 'three';
import type { Piece } from '../../rules/features.ts';
import type { Cell } from '../../rules/space.ts';
import { isCovered } from './aim.ts';
import type { Seen, Stage } from './stage.ts';

export interface Pinning {
  at: Cell;
  offset?: Vector3;
  /** The part that it stands on, whose feature does not count as covering it. */
  on?: Piece;
  /** What it does where an earlier pin of such a manner is in its way. */
  manner?: 'gives way' | 'moves aside';
}

/** The least distance between two pins that mind each other. */
const ROOM = { 'gives way': 26, 'moves aside': 44 };

/** Keeps elements of the page over points of the field, where tiles cannot hide them. */
export class Pinboard {
  readonly #stage: Stage;
  readonly #pins = new Map<HTMLElement, Pinning>();
  #due = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Gives the way to take it down again. */
  pin(element: HTMLElement, pinning: Pinning): () => void {
    this.#pins.set(element, pinning);
    if (!this.#due) queueMicrotask(this.arrange);
    this.#due = true;
    return () => this.#pins.delete(element);
  }

  readonly arrange = (): void => {
    const stage = this.#stage;
    const taken: Seen[] = [];
    this.#due = false;
    for (const [element, { at, offset, on, manner }] of this.#pins) {
      const centre = stage.centreOf(at);
      const point = offset ? centre.add(offset) : centre;
      const seen = stage.see(point);
      const inTheWay = () =>
        manner && taken.find(({ x, y }) => Math.hypot(x - seen.x, y - seen.y) < ROOM[manner]);
      if (manner === 'moves aside') {
        for (let other = inTheWay(); other; other = inTheWay()) seen.x = other.x + ROOM[manner] + 1;
      }
      element.hidden =
        manner === 'moves aside' ? seen.depth < 0 : stage.hides(at, false) || !!inTheWay();
      if (element.hidden) continue;
      if (manner) taken.push(seen);
      element.dataset.covered = String(isCovered(stage, point, on?.feature));
      element.style.translate = `${seen.x.toFixed(1)}px ${seen.y.toFixed(1)}px`;
      element.style.setProperty('--unit', `${Math.round(seen.unit)}px`);
    }
  };
}
