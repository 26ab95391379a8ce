import type { Seat } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { DECK } from '../rules/deck.ts';
import type { Cell } from '../rules/layout.ts';
import type { Move } from '../rules/schemas.ts';
import { ACTION, cardIndex, faceIndex } from './faces.ts';
import type { Step } from './play-out.ts';
import { cellAt, WIDTH } from './sketch.ts';

/** Between the rules' moves and a play-out's steps. */

export function stepOf(move: Move): Step | undefined {
  if (move.type === 'pass') return undefined;
  const laid = 'target' in move ? move.target : move.card;
  return {
    card: cardIndex(move.card),
    face: faceIndex(laid, 'turned' in move && move.turned),
    cell: 'x' in move ? cellAt(move.x, move.y) : 0,
    other:
      'with' in move ? move.with : Number('direction' in move && move.direction === 'clockwise'),
  };
}

/** The sketch wraps round, so a cell is read as the one nearest to `middle`. */
export function moveOf({ card: index, face, cell, other }: Step, seat: Seat, middle: Cell): Move {
  const offset = cellAt(cell - cellAt(middle.x - WIDTH / 2, middle.y - WIDTH / 2), 0);
  const spot = {
    x: middle.x - WIDTH / 2 + (offset % WIDTH),
    y: middle.y - WIDTH / 2 + Math.floor(offset / WIDTH),
    turned: face % 2 === 1,
  };
  const [type, card, target] = [ACTION[index], at(DECK, index), at(DECK, face >> 1)];
  switch (type) {
    case undefined:
      return { seat, type: 'place', card, ...spot };
    case 'zap':
      return { seat, type, card, target };
    case 'move':
      return { seat, type, card, target, ...spot };
    case 'shuffle-hands':
      return { seat, type, card };
    case 'rotate-goals':
      return { seat, type, card, direction: other === 1 ? 'clockwise' : 'counterclockwise' };
    default:
      return { seat, type, card, with: other };
  }
}
