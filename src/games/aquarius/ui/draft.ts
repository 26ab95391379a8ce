import type { Seat } from '../../../core/game.ts';
import { actionOf, type CardId, canTurn } from '../rules/deck.ts';
import type { Cell, Laid } from '../rules/layout.ts';
import type { Move, Play } from '../rules/schemas.ts';

/** A move being put together, one choice at a time. */
export interface Draft {
  /** From the hand. */
  card?: CardId;
  /** On the table, for Zap and Move. */
  target?: CardId;
  cell?: Cell;
  turned: boolean;
  declineBonus?: boolean;
  /** For an action that needs no place on the board. */
  choice?: Play;
}

export const NO_DRAFT: Draft = { turned: false };

/** A place on the board that can be chosen: an empty cell, or a card on the table. */
export type Aim = { cell: Cell } | { laid: Laid };

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** The card that the draft puts on the table, once that is known. */
export function travelling({ card, target }: Draft): CardId | undefined {
  if (!card) return undefined;
  if (!actionOf(card)) return card;
  return actionOf(card) === 'move' ? target : undefined;
}

/** The legal moves that the draft may still become, wherever it is aimed now. */
export function openPlays(draft: Draft, legal: readonly Move[]): Play[] {
  return legal
    .filter((move) => move.type !== 'pass')
    .filter((play) => play.card === draft.card)
    .filter((play) => play.type !== 'move' || !draft.target || play.target === draft.target);
}

/** Aims the draft. A card that fits a cell only the other way up is turned. */
export function aimed(draft: Draft, aim: Aim, legal: readonly Move[]): Draft {
  if ('laid' in aim) return { card: draft.card, target: aim.laid.card, turned: aim.laid.turned };
  const waysUp = openPlays(draft, legal).flatMap((play) =>
    'x' in play && sameCell(play, aim.cell) ? [play.turned] : [],
  );
  const turned = waysUp.includes(draft.turned) ? draft.turned : (waysUp[0] ?? draft.turned);
  return { ...draft, cell: aim.cell, turned };
}

export function turnedOver(draft: Draft): Draft {
  const card = travelling(draft);
  return card && canTurn(card) ? { ...draft, turned: !draft.turned } : draft;
}

/** Undoes the last choice. */
export function stepBack({ card, target, cell, turned }: Draft): Draft {
  if (cell) return { card, target, turned };
  return target ? { card, turned: false } : NO_DRAFT;
}

/** The move that a draft on the board stands for once it is complete, legal or not. */
export function moveOf(
  { card, target, cell, turned, declineBonus }: Draft,
  seat: Seat,
): Play | undefined {
  if (!card) return undefined;
  const type = actionOf(card);
  if (type === 'zap') return target ? { seat, type, card, target } : undefined;
  if (!cell) return undefined;
  const spot = { x: cell.x, y: cell.y, turned };
  if (type === 'move') return target ? { seat, type, card, target, ...spot } : undefined;
  return { seat, type: 'place', card, ...spot, ...(declineBonus && { bonus: false }) };
}

/** The draft that stands for a move. An action without a place is matched among the `legal` moves. */
export function draftOf(move: Move | undefined, legal: readonly Move[]): Draft {
  if (!move || move.type === 'pass') return NO_DRAFT;
  const target = 'target' in move ? move.target : undefined;
  if ('x' in move)
    return { card: move.card, target, cell: { x: move.x, y: move.y }, turned: move.turned };
  const way = (play: Play) => ('with' in play ? play.with : 'direction' in play && play.direction);
  const choice = openPlays({ ...NO_DRAFT, card: move.card }, legal).find(
    (play) => way(play) === way(move),
  );
  return { card: move.card, target, turned: false, choice: target ? undefined : choice };
}
