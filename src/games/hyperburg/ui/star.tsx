import './star.css';
import type { Seat } from '../../../core/game.ts';
import { at, range } from '../../../core/lists.ts';
import { seatColour } from './colours.ts';

/** A disc, a triangle, a square, a diamond and a cross. */
const MARKS = [
  'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0',
  'M0-14 13 9H-13Z',
  'M-10-10H10V10H-10Z',
  'M0-14 12 0 0 14-12 0Z',
  'M-4-13H4V-4H13V4H4V13H-4V4H-13V-4H-4Z',
];

/** The tips of the arms are the even corners. */
function corner(number: number): string {
  const [angle, reach] = [(number * Math.PI) / 5, number % 2 ? 24 : 45];
  return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
}

const OUTLINE = `M${range(10).map(corner).join(' ')}Z`;
const SHADED = range(5)
  .map((arm) => `M0 0 ${corner(2 * arm)} ${corner(2 * arm + 1)}Z`)
  .join('');

/** A follower: a five-armed native, with its seat's colour and mark. */
export function Star({ seat }: { seat: Seat }) {
  return (
    <svg className="hb-star" viewBox="-50 -53 100 100" aria-hidden>
      <path
        d={OUTLINE}
        fill={seatColour(seat)}
        stroke="#fff"
        strokeWidth={11}
        strokeLinejoin="round"
        paintOrder="stroke"
      />
      <path d={SHADED} opacity={0.2} />
      <path d={at(MARKS, seat)} fill="#fff" />
    </svg>
  );
}
