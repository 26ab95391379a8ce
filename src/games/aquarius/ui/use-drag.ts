import { type PointerEvent, useRef, useState } from 'react';
import { actionOf, type CardId } from '../rules/deck.ts';
import type { Aim } from './draft.ts';
import { OFFERED } from './places.tsx';
import type { Turn } from './use-turn.ts';

/** A press that moves less than this is a click. */
const SLOP = 10;

function placeUnder({ clientX, clientY }: PointerEvent, selector: string) {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector);
}

function aimOf(place: HTMLElement | null | undefined): Aim | undefined {
  const [x, y] = place?.dataset.cell?.split(',').map(Number) ?? [];
  return x === undefined || y === undefined ? undefined : { cell: { x, y } };
}

/** Lets a card be dragged from the hand. Dropping it on a cell chooses that cell. */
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
        if (start.dragged) turn.point(aimOf(placeUnder(event, OFFERED)));
        else if (Math.hypot(x - start.x, y - start.y) < SLOP) return;
        else if (turn.draft.card !== card) turn.pick(card);
        else if (turn.draft.cell) turn.back();
        start.dragged = true;
        setCarried({ card, x, y });
      },
      onPointerUp(event: PointerEvent) {
        const place = press.current?.dragged ? placeUnder(event, '.aq-place') : undefined;
        const aim = aimOf(place);
        if (aim) turn.choose(aim);
        if (place?.matches(OFFERED)) place.focus();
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
