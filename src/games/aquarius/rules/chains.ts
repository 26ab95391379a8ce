import { elementSet } from './deck.ts';
import type { Layout, Placed } from './layout.ts';
import { byElement, type Element } from './terms.ts';

/**
 * Every chain of an element (AQ-20). No card shows an element twice, so a chain's cards stand for
 * its panels.
 */
export function chainsOf(layout: Layout, element: Element): Placed[][] {
  return layout.chains(elementSet(element));
}

/** The length of an element's longest chain. */
export function chainLength(layout: Layout, element: Element): number {
  return layout.longestChain(elementSet(element));
}

export function chainLengths(layout: Layout): Record<Element, number> {
  return byElement((element) => chainLength(layout, element));
}
