import { type ElementSet, elementsIn, faceOf, WILD } from './deck.ts';
import { joinedAt, type Laid, type Layout } from './layout.ts';
import type { Element } from './terms.ts';

export interface Connection {
  halfEdge: number;
  elements: ElementSet;
  /** Whether the wild is at either end of it. */
  wild: boolean;
}

/** The connections that a card would make (AQ-7). */
export function connections(layout: Layout, laid: Laid): Connection[] {
  const face = faceOf(laid.card, laid.turned);
  const made: Connection[] = [];
  for (let halfEdge = 0; halfEdge < face.edges.length; halfEdge++) {
    const neighbour = layout.beside(laid, halfEdge >> 1);
    const elements = neighbour ? joinedAt(face, halfEdge, neighbour.face) : 0;
    const wild = laid.card === WILD || neighbour?.card === WILD;
    if (elements) made.push({ halfEdge, elements, wild });
  }
  return made;
}

export function connectedElements(made: readonly Connection[]): Element[] {
  return elementsIn(made.reduce((set, { elements }) => set | elements, 0));
}

/** The extra cards that these connections earn (AQ-9, AQ-10), if the deck has them. */
export function bonusFor(made: readonly Connection[]): number {
  return Math.max(0, connectedElements(made.filter(({ wild }) => !wild)).length - 1);
}
