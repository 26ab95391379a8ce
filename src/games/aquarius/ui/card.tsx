import { memo } from 'react';
import { actionOf, type CardId, faceOf } from '../rules/deck.ts';
import { ACTION_NAMES, type Shape } from '../rules/terms.ts';
import { ActionFace } from './art/action-face.tsx';
import { ElementFace } from './art/element-face.tsx';

export const Card = memo(function Card({ card, turned }: { card: CardId; turned?: boolean }) {
  const action = actionOf(card);
  if (action) return <ActionFace action={action} />;
  const { shape, panels } = faceOf(card, turned);
  return <ElementFace shape={shape} panels={panels} />;
});

const PLACES: Record<Shape, string[]> = {
  whole: ['all over'],
  rows: ['on top', 'below'],
  cols: ['on the left', 'on the right'],
  fall: ['along the top and right', 'along the bottom and left'],
  rise: ['along the top and left', 'along the bottom and right'],
  quad: ['top left', 'top right', 'bottom right', 'bottom left'],
};

/** A card for someone who cannot see it: "fire on top, air below". */
export function spokenCard(card: CardId, turned = false): string {
  const action = actionOf(card);
  if (action) return ACTION_NAMES[action];
  const { shape, panels } = faceOf(card, turned);
  return panels.map((panel, order) => `${panel} ${PLACES[shape][order]}`).join(', ');
}
