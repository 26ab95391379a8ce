import type { ReactNode } from 'react';
import { ELEMENTS, type Element } from '../../rules/terms.ts';
import { EMBLEMS, starPath } from './emblems.tsx';
import { CARD, COLOURS } from './palette.ts';

/** Each tile divides a card evenly, so that a texture runs on unbroken into the next card. */
const TEXTURES: Record<Element, { width: number; height: number; marks: ReactNode }> = {
  air: {
    width: 100,
    height: 50,
    marks: (
      <path
        d="M6 14h42a6 6 0 1 0-6-6M62 14h16M-12 39h28M32 39h40M88 39h28"
        fill="none"
        strokeWidth={3.5}
      />
    ),
  },
  fire: {
    width: 40,
    height: 30,
    marks: <path d="M-20 7 0 23 20 7l20 16L60 7" fill="none" strokeWidth={6} />,
  },
  earth: {
    width: 25,
    height: 25,
    marks: (
      <g stroke="none">
        <circle cx={6.25} cy={6.25} r={3.8} />
        <circle cx={18.75} cy={18.75} r={2.4} fill="#3f7f3f" />
      </g>
    ),
  },
  water: {
    width: 50,
    height: 25,
    marks: <path d="M-25 12.5q12.5 13 25 0t25 0 25 0 25 0" fill="none" strokeWidth={5} />,
  },
  space: {
    width: 100,
    height: 100,
    marks: (
      <g stroke="none">
        <path d={starPath(4, 6, 1.6)} transform="translate(18 20)" fill="#a99df0" />
        <path d={starPath(4, 4.5, 1.3)} transform="translate(80 72)" fill="#e6c877" />
        <path
          d="M52 10h0M84 24h0M62 44h0M10 58h0M36 48h0M30 86h0M58 92h0M94 50h0M48 68h0"
          stroke={COLOURS.space.texture}
          strokeWidth={3.4}
        />
      </g>
    ),
  },
};

export const textureOf = (element: Element): string => `url(#aq-texture-${element})`;
export const CARD_CLIP = 'url(#aq-card-clip)';

interface EmblemProps {
  element: Element;
  x?: number;
  y?: number;
  radius: number;
}

export function Emblem({ element, x = 0, y = 0, radius }: EmblemProps) {
  return (
    <use href={`#aq-emblem-${element}`} transform={`translate(${x} ${y}) scale(${radius / 50})`} />
  );
}

/** What all cards share. It must be on any page that shows one. */
export function ArtDefinitions() {
  return (
    <svg width={0} height={0} style={{ position: 'absolute' }} aria-hidden="true">
      <defs>
        <clipPath id="aq-card-clip">
          <rect width={CARD.width} height={CARD.height} rx={CARD.radius} />
        </clipPath>
        {ELEMENTS.map((element) => {
          const { width, height, marks } = TEXTURES[element];
          const { ground, texture } = COLOURS[element];
          return (
            <g key={element}>
              <g id={`aq-emblem-${element}`}>{EMBLEMS[element]}</g>
              <pattern
                id={`aq-texture-${element}`}
                width={width}
                height={height}
                patternUnits="userSpaceOnUse"
              >
                <rect x={-1} y={-1} width={width + 2} height={height + 2} fill={ground} />
                <g fill={texture} stroke={texture} strokeLinecap="round" strokeLinejoin="round">
                  {marks}
                </g>
              </pattern>
            </g>
          );
        })}
      </defs>
    </svg>
  );
}
