import { elementSet } from './deck.ts';
import { joinedOn, type Layout, type Placed, SIDES } from './layout.ts';
import { byElement, type Element } from './terms.ts';

/**
 * Every chain of an element (AQ-20). No card shows an element twice, so a chain's cards stand for
 * its panels.
 */
export function chainsOf(layout: Layout, element: Element): Placed[][] {
  const wanted = elementSet(element);
  const seen = new Set<Placed>();
  const chains: Placed[][] = [];
  for (const first of layout.placed()) {
    if (!(first.face.elements & wanted) || seen.has(first)) continue;
    const chain = [first];
    seen.add(first);
    for (const link of chain) {
      for (let side = 0; side < SIDES.length; side++) {
        const next = layout.beside(link, side);
        if (!next || seen.has(next) || !(joinedOn(link.face, side, next.face) & wanted)) continue;
        seen.add(next);
        chain.push(next);
      }
    }
    chains.push(chain);
  }
  return chains;
}

/** The length of an element's longest chain. */
export function chainLength(layout: Layout, element: Element): number {
  return Math.max(0, ...chainsOf(layout, element).map((chain) => chain.length));
}

export function chainLengths(layout: Layout): Record<Element, number> {
  return byElement((element) => chainLength(layout, element));
}
