import { range } from '../../../core/lists.ts';
import { actionOf, type CardId, canTurn, DECK, faceOf, WILD } from '../rules/deck.ts';

/** The deck as numbers, for play-outs. A card is its index in the deck, and a face is twice that, plus 1 if turned. */

export const CARDS = DECK.length;
const indexes = new Map(DECK.map((card, index) => [card, index]));
export const cardIndex = (card: CardId): number => indexes.get(card) ?? 0;
export const faceIndex = (card: CardId, turned: boolean): number =>
  2 * cardIndex(card) + Number(turned);

export const WILD_CARD = cardIndex(WILD);
export const ACTION = DECK.map(actionOf);
export const takesGoals = (card: number): boolean =>
  ACTION[card] === 'trade-goals' || ACTION[card] === 'rotate-goals';
export const WAYS_UP = Uint8Array.from(DECK, (card) =>
  actionOf(card) ? 0 : canTurn(card) ? 2 : 1,
);
export const PANELS = Uint8Array.from(DECK, (card) => (actionOf(card) ? 0 : faceOf(card).elements));

function sides(pack: (first: number, second: number) => number): Uint16Array {
  return Uint16Array.from(
    DECK.flatMap((card) =>
      [false, true].flatMap((turned) => {
        const edges = actionOf(card) ? [] : faceOf(card, turned).edges;
        return range(4).map((side) => pack(edges[2 * side] ?? 0, edges[2 * side + 1] ?? 0));
      }),
    ),
  );
}

/** At `4 * face + side`: its two half-edges, and the same as the neighbour there meets them. */
export const SHOWN = sides((first, second) => first | (second << 5));
export const MET = sides((first, second) => second | (first << 5));

/** The elements in which two sides connect. */
export function joining(shown: number, met: number): number {
  const both = shown & met;
  return (both | (both >> 5)) & 31;
}
