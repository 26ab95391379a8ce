/** The game's vocabulary, free of data and schemas so that a page can use it at no cost. */

export const ELEMENTS = ['air', 'earth', 'fire', 'space', 'water'] as const;
export type Element = (typeof ELEMENTS)[number];

/** What a panel shows. The wild is every element at once (AQ-10). */
export type Panel = Element | 'wild';

/** How a card is divided: `fall` and `rise` are cut from corner to corner, like \ and /. */
export const SHAPES = ['whole', 'rows', 'cols', 'fall', 'rise', 'quad'] as const;
export type Shape = (typeof SHAPES)[number];

export const ACTIONS = [
  'trade-hands',
  'shuffle-hands',
  'trade-goals',
  'rotate-goals',
  'zap',
  'move',
] as const;
export type Action = (typeof ACTIONS)[number];

export const ACTION_NAMES: Record<Action, string> = {
  'trade-hands': 'Trade Hands',
  'shuffle-hands': 'Shuffle Hands',
  'trade-goals': 'Trade Goals',
  'rotate-goals': 'Rotate Goals',
  zap: 'Zap a Card',
  move: 'Move a Card',
};

export const DIRECTIONS = ['clockwise', 'counterclockwise'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const SEATS = { min: 2, max: 5 };
export const WINNING_CHAIN = 7;

export function byElement<Value>(of: (element: Element) => Value): Record<Element, Value> {
  return {
    air: of('air'),
    earth: of('earth'),
    fire: of('fire'),
    space: of('space'),
    water: of('water'),
  };
}
