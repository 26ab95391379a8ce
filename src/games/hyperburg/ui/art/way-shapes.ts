import { TorusGeometry } from 'three';
import { ball, column, merged, type Paint, painted, square } from './solids.ts';

/** The surfaces of roads and rivers. A stretch runs from the origin one unit up the y axis. */

const PAVING: Paint = { colour: '#fffdf6', glow: 0.12 };
const STREAM: Paint = { colour: '#4cc3f5', glow: 0.25, smooth: true };

const ring = (radius: number, thickness: number) =>
  new TorusGeometry(radius, thickness, 3, 10).rotateX(Math.PI / 2);

const openEnd = (colour: string) =>
  painted({ colour, glow: 0.7, dye: 0.9, smooth: true }, ring(0.085, 0.02).translate(0, 0.5, 0));

export const ROAD = {
  stretch: painted(PAVING, column(4, [0.046, 0.046], 1, [0, 0, 0])),
  open: merged(openEnd('#fff3cf'), painted(PAVING, square(0.033, 0.5))),
  plain: painted({ ...PAVING, dye: 0.7 }, column(3, [0.06, 0.06], 1, [0, 0, 0])),
};

export const RIVER: typeof ROAD = {
  stretch: painted(STREAM, column(6, [0.044, 0.044], 1, [0, 0, 0])),
  open: merged(openEnd('#c9f1ff'), painted(STREAM, ball(0.046, [0, 0.49, 0]))),
  plain: painted({ ...STREAM, dye: 0.5 }, column(3, [0.065, 0.065], 1, [0, 0, 0])),
};

/** Worn by a road or river that is held, in its holder's colour. */
export const COLLAR = painted(
  { colour: '#ffffff', dye: 1, glow: 0.3, smooth: true },
  ring(0.048, 0.022).scale(1, 2.6, 1),
);

export const LAKE = painted(STREAM, ball(0.135, [0, 0, 0], 1));

export const SPRING = merged(
  painted(
    { colour: '#8e949c' },
    ball(0.065, [0.035, 0.04, 0]),
    ball(0.055, [-0.045, 0.03, 0.03]),
    ball(0.05, [0, 0.035, -0.055]),
  ),
  painted({ colour: '#d8f1ff', glow: 0.6, smooth: true }, ball(0.062, [0, -0.02, 0])),
);

/** It widens into the sea at the origin. */
export const FUNNEL = painted(STREAM, column(8, [0.044, 0.115], 0.11, [0, -0.1, 0]));
