import { at, range } from '../../../../core/lists.ts';
import type { City } from '../../rules/boards.ts';
import { cityPrice } from '../../rules/building.ts';
import type { Player, State } from '../../rules/state.ts';

export interface Priced {
  city: City;
  price: number;
}

/** The cities where a player could build, money aside, cheapest first. */
export function pricesFor(state: State, player: Player): Priced[] {
  const { cities } = state.setting.network;
  return range(cities.length)
    .flatMap((index) => {
      const price = cityPrice(state, player, index);
      return price === undefined ? [] : [{ city: at(cities, index), price }];
    })
    .sort((a, b) => a.price - b.price || b.city.water - a.city.water);
}
