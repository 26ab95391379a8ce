import { MeshBasicMaterial, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { guessChance } from '../../../../core/chance.ts';
import { range } from '../../../../core/lists.ts';
import { load, snugMove } from '../../rules/testing.ts';
import { Landscape } from './landscape.ts';
import { survey } from './survey.ts';

function drawnAfresh(field) {
  const landscape = new Landscape(new MeshBasicMaterial(), field);
  landscape.adopt(new Map(field.tiles.map((laid) => [laid, 'full'])));
  return landscape;
}

/** The numbers of each figure that would go to the graphics card, in no matter what order. */
const figuresOf = ({ children }) =>
  children
    .flatMap(({ geometry: { instanceCount, attributes } }) => {
      const { array, stride } = attributes.place.data;
      const numbers = (slot) => array.subarray(slot * stride, (slot + 1) * stride);
      return range(instanceCount).map((slot) => `${attributes.position.count} ${numbers(slot)}`);
    })
    .sort();

test('a field drawn move by move is the same as one drawn at once', () => {
  const match = load(3, { seed: 'drawn', options: { tiles: 60 } });
  const { field } = match.state;
  const landscape = drawnAfresh(field);
  const chance = guessChance('drawn');
  while (!match.status().over) {
    match.play(snugMove(match.state, chance));
    if (chance.below(4) > 0 || match.status().over) landscape.catchUp(() => true);
    landscape.light(match.status().over ? [] : field.last.pieces.map(({ feature }) => feature));
  }
  expect(figuresOf(landscape).length).toBeGreaterThan(1000);
  expect(figuresOf(landscape)).toEqual(figuresOf(drawnAfresh(field)));
});

test('what is buried is left out until the camera goes to it', () => {
  const block = range(1000).map((n) => ({
    at: [n % 10, Math.floor(n / 10) % 10, Math.floor(n / 100)],
  }));
  const [corner, middle] = [block[0], block[555]];
  const focus = new Vector3(5, 5, 5);
  const afar = survey(block, new Vector3(5, 5, 100), focus);
  expect([afar.get(corner), afar.get(middle)]).toEqual(['sketch', undefined]);
  const near = survey(block, new Vector3(5, 5, 12), focus);
  expect([near.get(corner), near.get(middle)]).toEqual(['sketch', 'full']);
});
