import { createContext, type ReactNode, use, useLayoutEffect, useRef } from 'react';
import type { Pinboard, Pinning } from './pinboard.ts';

export const PinboardContext = createContext<Pinboard | undefined>(undefined);

/** Holds its children over a point of the field. */
export function Pin({ at, offset, on, manner, children }: Pinning & { children: ReactNode }) {
  const board = use(PinboardContext);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) return board?.pin(element.current, { at, offset, on, manner });
  }, [board, at, offset, on, manner]);
  return (
    <div ref={element} className="hb-pin">
      {children}
    </div>
  );
}
