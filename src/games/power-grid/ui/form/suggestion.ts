import { type Chance, shuffled } from '../../../../core/chance.ts';
import { BOARDS } from '../../rules/boards.ts';
import { idsOf, NEW_PLANTS, type PlantId } from '../../rules/plants.ts';
import type { Options } from '../../rules/schemas.ts';
import { waterIn } from '../../rules/setting.ts';
import type { BoardId } from '../../rules/terms.ts';

/** Which New Plants cards to play with. */

/** More star cards than this shorten the deck enough to be felt (NP-2). */
export const STARS_ADVISED = 3;

const HYDROELECTRIC = idsOf(NEW_PLANTS.filter(({ water }) => water > 0));

export const hasWater = (map: BoardId): boolean => waterIn(BOARDS[map].cities) > 0;

/** The sheet advises against these two in one game. */
export const illMatched = (ids: readonly PlantId[]): boolean =>
  ids.includes('auction-house') && ids.includes('warehouse');

/** The hydroelectric plants, where there is water, and three star cards that go together. */
export function suggestCards(map: BoardId, chance: Chance): PlantId[] {
  const stars = idsOf(shuffled(chance, NEW_PLANTS).filter(({ star }) => star));
  const chosen = stars.slice(0, STARS_ADVISED);
  if (illMatched(chosen)) return suggestCards(map, chance);
  return hasWater(map) ? [...chosen, ...HYDROELECTRIC] : chosen;
}

/** The options on another board. The hydroelectric plants leave with the water, and come back with it. */
export function movedTo(map: BoardId, options: Options, cards: readonly PlantId[]): Options {
  const dry = cards.filter((id) => !HYDROELECTRIC.includes(id));
  const back = !hasWater(options.map) && cards.length > 0 ? HYDROELECTRIC : [];
  return { map, newPlants: hasWater(map) ? [...cards, ...back] : dry, fullDeck: options.fullDeck };
}
