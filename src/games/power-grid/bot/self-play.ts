import { guessChance, pick } from '../../../core/chance.ts';
import { powerGrid } from '../rules/index.ts';
import { BOARD_IDS } from '../rules/terms.ts';
import type { Weights } from './outlook.ts';
import { playOut } from './play-out.ts';

export const SEAT_COUNTS = [4, 4, 3, 4, 5, 2, 4, 6];

/** One game on any board between policies with these weights, for tuning. Money is not hidden here. */
export function selfPlay(weights: Weights[], seed: string): number[] {
  const chance = guessChance(seed);
  const map = pick(chance, [...BOARD_IDS, 'usa' as const]);
  const newPlants = pick(chance, [[], 'all' as const]);
  const options = { map, newPlants, fullDeck: true };
  const deal = {
    revision: powerGrid.revision,
    players: weights.length,
    options,
    setup: {},
    chance,
  };
  return playOut(powerGrid.start(deal).state, weights);
}
