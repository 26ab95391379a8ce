import { type Refusal, refusal } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { clashes, demanded, meets } from './demand.ts';
import { isFree, pieceAt } from './features.ts';
import type { Field } from './field.ts';
import type { Move } from './schemas.ts';
import type { Cell } from './space.ts';
import type { State } from './state.ts';
import type { Tile } from './tile.ts';

const faceOf = (terrain?: string) => (terrain === 'empty' ? 'an empty face' : `a ${terrain}`);

function checkPlacement(field: Field, cell: Cell, tile: Tile): Refusal | undefined {
  const demand = field.frontier.demandAt(cell);
  if (demand === 0) {
    const taken = field.tileAt(cell);
    return refusal(
      'HB-13',
      taken ? 'That cell is taken.' : 'The tile must touch another by a face.',
    );
  }
  if (meets(tile.shown, demand)) return undefined;
  const face = at(clashes(tile.shown, demand), 0);
  const [shown, met] = [faceOf(tile.terrains[face]), faceOf(demanded(demand, face))];
  return refusal('HB-14', `The tile does not fit: ${shown} would meet ${met}.`);
}

function checkFollower(field: Field, spot: number): Refusal | undefined {
  const piece = pieceAt(field.last, spot);
  if (!piece) return refusal('HB-18', 'The tile has nothing to stand on at that spot.');
  if (isFree(piece.feature)) return undefined;
  return refusal('HB-18', `A follower already stands on that ${piece.part.kind}.`);
}

export function check({ phase, turn, tile, field }: State, move: Move): Refusal | undefined {
  if (phase === 'over') return refusal('HB-31', 'The game is over.');
  if (move.seat !== turn) return refusal('HB-12', 'It is not your turn.');
  switch (move.type) {
    case 'place':
      if (!tile) return refusal('HB-12', 'The tile is placed: now put a follower on it, or skip.');
      return checkPlacement(field, move.at, tile.turned(move.rot));
    case 'follower':
      if (tile) return refusal('HB-12', 'Place the tile before putting a follower on it.');
      return checkFollower(field, move.spot);
    case 'skip':
      return undefined;
  }
}
