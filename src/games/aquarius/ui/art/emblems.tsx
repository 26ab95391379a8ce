import type { ReactNode } from 'react';
import { range } from '../../../../core/lists.ts';
import type { Element } from '../../rules/terms.ts';
import { COLOURS, CREAM } from './palette.ts';

/** Each emblem fills a circle of radius 50 about the origin. */

/** A star with `points` tips. */
export function starPath(points: number, outer: number, inner: number): string {
  const corners = range(points * 2).map((corner) => {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 ? inner : outer;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

const SPIRAL =
  'M2-6a6 6 0 0 1-12 0 13 13 0 0 1 26 0 20 20 0 0 1-40 0 28 28 0 0 1 56 0c0 24-18 38-42 38h-24';
const DROP = 'M0-47C9-28 32-8 32 14a32 32 0 0 1-64 0C-32-8-9-28 0-47Z';

export const EMBLEMS: Record<Element, ReactNode> = {
  air: (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={SPIRAL} stroke="#fff" strokeWidth={13} />
      <path d={SPIRAL} stroke={COLOURS.air.ink} strokeWidth={7} />
      <path d="M-18 44H4c12 0 22-4 29-11M-45 21h16" stroke="#7cc0d4" strokeWidth={4.5} />
    </g>
  ),
  fire: (
    <g strokeLinejoin="round">
      <path
        d="M-2-49C3-32 20-27 19-8c5-3 8-9 8-15 8 10 11 22 9 34C33 33 18 46 0 46c-20 0-36-14-36-34 0-14 7-21 11-32 2 6 4 10 8 12-2-17 5-30 15-41Z"
        fill={COLOURS.fire.ink}
        stroke="#8f1a10"
        strokeWidth={2.5}
      />
      <path
        d="M0-20C3-7 13-4 13 9c4-1 6-4 8-8C28 22 17 40 0 40c-16 0-26-12-23-28 3 3 6 5 9 5C-15 2-8-10 0-20Z"
        fill="#ff7d24"
      />
      <path d="M0 8c4 8 11 13 11 21a11 11 0 0 1-22 0C-11 21-4 16 0 8Z" fill="#fff1bd" />
    </g>
  ),
  earth: (
    <g strokeLinejoin="round">
      <circle cx={25} cy={-24} r={12} fill="#ffe28a" />
      <path d="M4 32 25-13 47 32Z" fill="#3b5e2f" stroke={COLOURS.earth.ink} strokeWidth={3} />
      <path d="M-45 32-7-42 31 32Z" fill="#8a5f3b" />
      <path d="M-7-42 31 32H2L-7 12l6-17Z" fill="#5e3d26" />
      <path d="M-7-42 9-11 1-15-5-5-13-15-23-11Z" fill={CREAM} />
      <path d="M-45 32-7-42 31 32Z" fill="none" stroke={COLOURS.earth.ink} strokeWidth={3} />
      <path d="M-26 41h52" stroke={COLOURS.earth.ink} strokeWidth={4} strokeLinecap="round" />
    </g>
  ),
  water: (
    <g>
      <path d={DROP} fill={COLOURS.water.ink} />
      <path d="M-32 14c10-9 21-9 32 0s22 9 32 0a32 32 0 0 1-64 0Z" fill="#54b6f0" />
      <path d="M-28 29c9-6 18-6 28 1s19 6 28 0a32 32 0 0 1-56-1Z" fill="#2b8ddb" />
      <path
        d="M-7-22c-5 7-10 13-13 20"
        stroke="#fff"
        strokeWidth={5}
        strokeLinecap="round"
        fill="none"
      />
      <path d={DROP} fill="none" stroke="#e8f8ff" strokeWidth={3} strokeLinejoin="round" />
    </g>
  ),
  space: (
    <g strokeLinejoin="round">
      <circle r={33} fill="none" stroke="#8f80dd" strokeWidth={2} />
      <path d={starPath(4, 34, 11)} transform="rotate(45)" fill="#e0993a" />
      <path d={starPath(4, 49, 14)} fill={COLOURS.space.ink} />
      <path d="M0-49V0l10-10ZM49 0H0l10 10ZM0 49V0l-10 10ZM-49 0H0l-10-10Z" fill="#fff6d2" />
      <circle cx={30} cy={-13} r={4.5} fill="#c9bfff" />
    </g>
  ),
};
