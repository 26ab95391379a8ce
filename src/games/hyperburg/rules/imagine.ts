import type { Chance } from '../../../core/chance.ts';
import type { Deltas } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { apply } from './apply.ts';
import { drawPile } from './catalogue.ts';
import { Field } from './field.ts';
import type { State } from './state.ts';
import { Tile } from './tile.ts';
import type { Hyperburg } from './types.ts';
import { type View, view } from './view.ts';

function rebuild(seen: View, pile: Tile[]): State {
  const field = new Field();
  for (const { at, tile } of seen.field) field.lay(at, Tile.of(tile));
  for (const { seat, at, spot } of seen.followers) {
    const piece = field.pieceAt(at, spot);
    if (piece) field.stand(seat, piece);
  }
  return {
    phase: seen.phase,
    turn: seen.toAct ?? 0,
    tile: seen.tile === null ? null : Tile.of(seen.tile),
    pile,
    discards: seen.discards.map(Tile.of),
    players: seen.earned.map((earned, seat) => ({
      earned: { ...earned },
      supply: at(seen.supply, seat),
      lastLaid: at(seen.lastLaid, seat),
    })),
    field,
  };
}

export const imagine = (seen: View, chance: Chance): State =>
  rebuild(seen, drawPile(chance, seen.left));

export const clone = (state: State): State => rebuild(view(state, null), [...state.pile]);

/** A browser plays the move itself, and is told only the tile that it turned up. */
export const deltas: Deltas<Hyperburg> = {
  make: (state, move) => ({ move, tile: state.tile?.text ?? null }),
  follow(imagined, { move, tile }) {
    apply(imagined, move);
    imagined.tile = tile === null ? null : Tile.of(tile);
  },
};
