import type { Material } from 'three';
import type { Feature, Follower, Laid } from '../../rules/features.ts';
import type { Field } from '../../rules/field.ts';
import { beyond, FACES } from '../../rules/space.ts';
import { Batch, type Drawn } from './batch.ts';
import { drawTile, partPortrait } from './draw-tile.ts';
import type { Detail } from './survey.ts';

interface Showing {
  detail: Detail;
  drawn: Drawn[];
}

/** The field as it is drawn. A move redraws its own tile and those whose look it changes. */
export class Landscape extends Batch {
  readonly #field: Field;
  readonly #showing = new Map<Laid, Showing>();
  #known: number;
  #followers: Follower[];
  #lit: readonly Feature[] = [];

  /** Nothing is drawn until the first survey. */
  constructor(material: Material, field: Field) {
    super(material);
    this.#field = field;
    this.#known = field.tiles.length;
    this.#followers = field.followers();
  }

  tiles(): Laid[] {
    return [...this.#showing.keys()];
  }

  /** Takes in the moves made since the last call. It draws the new tiles that are `wanted`, and says if any came. */
  catchUp(wanted: (laid: Laid) => boolean): boolean {
    const field = this.#field;
    const arrived = field.tiles.slice(this.#known);
    const [before, now] = [new Set(this.#followers), field.followers()];
    const moved = now.filter((follower) => !before.delete(follower)).concat(...before);
    this.#known = field.tiles.length;
    this.#followers = now;
    for (const laid of arrived.filter(wanted))
      this.#showing.set(laid, { detail: 'full', drawn: [] });
    const neighbours = arrived.flatMap(({ at }) =>
      FACES.flatMap((face) => field.tileAt(beyond(at, face)) ?? []),
    );
    const pieces = [...arrived.flatMap((laid) => laid.pieces), ...moved.map(({ piece }) => piece)];
    this.#refresh(
      pieces.map(({ feature }) => feature),
      [...arrived, ...neighbours],
    );
    return arrived.length > 0;
  }

  light(features: readonly Feature[]): void {
    const before = this.#lit;
    this.#lit = features;
    this.#refresh([...before, ...features], []);
  }

  /** Redraws the tiles whose detail has changed. Says whether there were any. */
  adopt(details: Map<Laid, Detail>): boolean {
    let changed = false;
    for (const laid of this.#field.tiles.slice(0, this.#known)) {
      const detail = details.get(laid) ?? 'none';
      if (detail === (this.#showing.get(laid)?.detail ?? 'none')) continue;
      this.#redraw(laid, detail);
      changed = true;
    }
    return changed;
  }

  #refresh(features: Feature[], others: Laid[]): void {
    const tiles = [...new Set(features)].flatMap(({ pieces }) => pieces.map(({ laid }) => laid));
    for (const laid of new Set([...tiles, ...others])) {
      this.#redraw(laid, this.#showing.get(laid)?.detail ?? 'none');
    }
  }

  #redraw(laid: Laid, detail: Detail): void {
    const { at, tile, pieces } = laid;
    this.erase(this.#showing.get(laid)?.drawn ?? []);
    if (detail === 'none') {
      this.#showing.delete(laid);
      return;
    }
    const drawn = drawTile(this, tile, at, {
      sketched: detail === 'sketch',
      open: FACES.filter((face) => !this.#field.tileAt(beyond(at, face))),
      parts: pieces.map(({ feature }) => partPortrait(feature, at, this.#lit.includes(feature))),
    });
    this.#showing.set(laid, { detail, drawn });
  }
}
