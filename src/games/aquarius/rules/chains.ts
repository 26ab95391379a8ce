import { elementSet } from './deck.ts';
import type { Layout, Placed } from './layout.ts';
import { byElement, type Element } from './terms.ts';

/**
 * Every chain of an element (AQ-20). No card shows an element twice, so a chain's cards stand for
 * its panels.
 */
export function chainsOf(layout: Layout, element: Element): Placed[][] {
  const chains: Placed[][] = [];
  for (const first of layout.placed()) {
    if (chains.some((chain) => chain.includes(first))) continue;
    const chain = layout.chainThrough(first, elementSet(element));
    if (chain.length > 0) chains.push(chain);
  }
  return chains;
}

/** The length of an element's longest chain. */
export function chainLength(layout: Layout, element: Element): number {
  return layout.longestChain(elementSet(element));
}

export function chainLengths(layout: Layout): Record<Element, number> {
  return byElement((element) => chainLength(layout, element));
}
