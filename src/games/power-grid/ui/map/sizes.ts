import type { City } from '../../rules/boards.ts';

/** The sizes of what stands on the map, shared by the components and by `scripts/maps`. */

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const NAME = { font: 15, line: 15, padding: 3 };
export const SLOTS = { pitch: 18, width: 58, height: 22 };
export const TAG = { font: 16, width: 29, height: 21 };
export const WATER = { first: 16, further: 11 };
export const COST = { font: 15, radius: 11, freeRadius: 4.5 };

const LONGEST_LINE = 12;

/** Upper bounds, in ems, on the letters of Figtree Bold. */
const LETTERS: [RegExp, number][] = [
  [/[iíjlIÎ.' ]/, 0.3],
  [/[frt()-]/, 0.42],
  [/[csz]/, 0.55],
  [/[mwM]/, 0.9],
  [/W/, 1.02],
  [/\p{Lu}/u, 0.76],
];

function textWidth(text: string): number {
  const ems = [...text].map((letter) => LETTERS.find(([set]) => set.test(letter))?.[1] ?? 0.6);
  return NAME.font * ems.reduce((sum, em) => sum + em, 0);
}

/** A long name breaks at its last space. */
export function nameLines(name: string): string[] {
  const space = name.lastIndexOf(' ');
  if (name.length <= LONGEST_LINE || space < 0) return [name];
  return [name.slice(0, space), name.slice(space + 1)];
}

export function waterWidth(tokens: number): number {
  return tokens === 0 ? 0 : WATER.first + (tokens - 1) * WATER.further;
}

/** A city is a row of water, slots and price tag, standing on a banner with its name. */
export function citySize({ name, water }: City) {
  const lines = nameLines(name);
  const banner = {
    width: Math.ceil(Math.max(SLOTS.width, ...lines.map(textWidth)) + 2 * NAME.padding),
    height: lines.length * NAME.line + NAME.padding,
  };
  return {
    banner,
    width: Math.max(banner.width, waterWidth(water) + SLOTS.width + TAG.width),
    height: SLOTS.height + banner.height,
  };
}

export function cityBox(city: City, [x, y]: Point): Box {
  const { width, height } = citySize(city);
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function costRadius(cost: number): number {
  return cost === 0 ? COST.freeRadius : COST.radius;
}

export function costBox(cost: number, [x, y]: Point): Box {
  const radius = costRadius(cost);
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

/** The smallest box that holds all of `boxes` with `margin` to spare. */
export function around(boxes: readonly Box[], margin: number): Box {
  const left = Math.min(...boxes.map((box) => box.left)) - margin;
  const top = Math.min(...boxes.map((box) => box.top)) - margin;
  return {
    left,
    top,
    width: Math.max(...boxes.map((box) => box.left + box.width)) + margin - left,
    height: Math.max(...boxes.map((box) => box.top + box.height)) + margin - top,
  };
}
