import { useEffect, useRef } from 'react';
import { moveFocus } from '../../../web/kit/arrow-focus.ts';
import { useKeys } from '../../../web/kit/use-keys.ts';
import type { CardId } from '../rules/deck.ts';
import { CHOICE } from './choices.tsx';
import { OFFERED } from './places.tsx';
import type { Turn } from './use-turn.ts';

const NEXT_STEP = `${OFFERED}, ${CHOICE}`;

/** Plays by keyboard. It returns the way to pick a card, which takes the focus on to the next step. */
export function useTableKeys(turn: Turn, hand: CardId[]): (card: CardId, byKey: boolean) => void {
  const byKeyboard = useRef(false);
  const { card, target } = turn.draft;

  useEffect(() => {
    const staying = target && document.activeElement?.matches(OFFERED);
    if (byKeyboard.current && card && !staying)
      document.querySelector<HTMLElement>(NEXT_STEP)?.focus();
  }, [card, target]);

  function pick(picked: CardId, byKey: boolean): void {
    byKeyboard.current = byKey;
    turn.pick(picked === card ? undefined : picked);
  }

  useKeys((key) => {
    const numbered = /^[1-9]$/.test(key) ? hand[Number(key) - 1] : undefined;
    if (turn.legal.length === 0) return false;
    if (numbered) pick(numbered, true);
    else if (key.toLowerCase() === 'r') turn.turnOver();
    else if (key === 'Escape') turn.back();
    else return moveFocus(key, NEXT_STEP) || moveFocus(key, '.aq-held');
    return true;
  });
  return pick;
}
