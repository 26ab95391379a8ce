import './stock.css';
import type { ReactNode } from 'react';
import { CARD, CREAM } from './palette.ts';
import { CARD_CLIP } from './textures.tsx';

/** A blank card, as wide as its container. Whoever shows it gives it its spoken name. */
export function Stock({ children }: { children: ReactNode }) {
  const { width, height, radius } = CARD;
  return (
    <svg className="aq-card" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <g clipPath={CARD_CLIP}>{children}</g>
      <rect
        x={1}
        y={1}
        width={width - 2}
        height={height - 2}
        rx={radius - 1}
        fill="none"
        stroke={CREAM}
        strokeOpacity={0.55}
        strokeWidth={2}
      />
    </svg>
  );
}
