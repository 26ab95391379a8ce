import { type PointerEvent, useRef, useState } from 'react';
import { actionOf, type CardId } from '../rules/deck.ts';
import type { Aim } from './draft.ts';
import { OFFERED } from './places.tsx';
import type { Turn } from './use-turn.ts';

/** A press that moves less than this is a click. */
const SLOP = 10;

function aimUnder({ clientX, clientY }: PointerEvent): Aim | undefined {
  const place = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(OFFERED);
  const [x, y] = place?.dataset.cell?.split(',').map(Number) ?? [];
  return x === undefined || y === undefined ? undefined : { cell: { x, y } };
}

/** Lets a card be dragged from the hand. Dropping it on a lit cell chooses that cell. */
export function useDrag(turn: Turn) {
  const [carried, setCarried] = useState<{ card: CardId; x: number; y: number }>();
  const press = useRef<{ x: number; y: number; dragged: boolean }>(undefined);

  function handlers(card: CardId) {
    return {
      onPointerDown(event: PointerEvent) {
        const draggable = event.button === 0 && !actionOf(card) && turn.legal.length > 0;
        press.current = draggable
          ? { x: event.clientX, y: event.clientY, dragged: false }
          : undefined;
        if (draggable) event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event: PointerEvent) {
        const { clientX: x, clientY: y } = event;
        const start = press.current;
        if (!start || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        if (start.dragged) turn.point(aimUnder(event));
        else if (Math.hypot(x - start.x, y - start.y) < SLOP) return;
        else if (turn.draft.card !== card) turn.pick(card);
        else if (turn.draft.cell) turn.back();
        start.dragged = true;
        setCarried({ card, x, y });
      },
      onPointerUp(event: PointerEvent) {
        const aim = press.current?.dragged ? aimUnder(event) : undefined;
        if (aim) turn.choose(aim);
      },
      onLostPointerCapture: () => setCarried(undefined),
    };
  }

  /** Whether the click now arriving is only the end of a drag. */
  function endsDrag(): boolean {
    const dragged = press.current?.dragged ?? false;
    press.current = undefined;
    return dragged;
  }

  return { carried, handlers, endsDrag };
}
