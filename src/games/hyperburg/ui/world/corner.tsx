import { type PointerEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { contents } from '../../rules/narrate.ts';
import type { Tile } from '../../rules/tile.ts';
import { Showcase } from './showcase.ts';
import type { Stage } from './stage.ts';
import { useDark } from './use-dark.ts';

interface Props {
  stage: Stage;
  /** As it would lie in the field. */
  tile: Tile | null;
  linked: boolean;
  ref: RefObject<Showcase | undefined>;
}

/** The tile to place, in the top right corner. Dragging turns it. */
export function Corner({ stage, tile, linked, ref }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const grip = useRef({ x: 0, y: 0 });
  const [showcase, setShowcase] = useState<Showcase>();
  const dark = useDark();
  useEffect(() => {
    if (!host.current) return;
    const made = new Showcase(host.current, stage);
    ref.current = made;
    setShowcase(made);
    return () => made.dispose();
  }, [stage, ref]);
  useEffect(() => showcase?.setDark(dark), [showcase, dark]);
  useEffect(() => showcase?.show(tile, linked), [showcase, tile, linked]);

  function hold({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    grip.current = { x: clientX, y: clientY };
  }
  function drag(event: PointerEvent) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    showcase?.drag(event.clientX - grip.current.x, event.clientY - grip.current.y);
    hold(event);
  }
  return (
    <div
      ref={host}
      className="hb-corner"
      role="img"
      aria-label={tile ? `The tile to place, with ${contents(tile)}` : 'No tile to place'}
      data-empty={!tile}
      onPointerDown={hold}
      onPointerMove={drag}
    />
  );
}
