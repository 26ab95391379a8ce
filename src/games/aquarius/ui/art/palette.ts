import type { Element } from '../../rules/terms.ts';

/** Grounds step down in lightness from air to space, so that they differ in greyscale too. */
export const COLOURS: Record<Element, { ground: string; texture: string; ink: string }> = {
  air: { ground: '#eef8f9', texture: '#c3e2ea', ink: '#2f8ba8' },
  fire: { ground: '#ffb347', texture: '#ffcf7d', ink: '#cf2f1c' },
  earth: { ground: '#55994f', texture: '#74b467', ink: '#24401f' },
  water: { ground: '#1b4c9b', texture: '#2f68c0', ink: '#a8e4ff' },
  space: { ground: '#15112b', texture: '#5d539c', ink: '#ffd966' },
};

export const CREAM = '#fff8e8';
export const PLUM = '#56275f';
export const DEEP_PLUM = '#3a1843';
export const GOLD = '#f2b63c';
export const CORAL = '#ee6a55';

/** Every card is drawn in this box. */
export const CARD = { width: 200, height: 300, radius: 14 };
