import { at } from '../../../core/lists.ts';
import type { Network } from './network.ts';
import { byNumber, type Plant } from './plants.ts';
import type { Player, State } from './state.ts';
import { roomOf } from './storage.ts';
import { TABLES } from './tables.ts';
import { byFuel, type Fuel } from './terms.ts';

/** The only ways that a player's plants and cities change, so that what follows from them keeps up. */

export function newPlayer(network: Network): Player {
  return {
    money: TABLES.startMoney,
    plants: [],
    room: roomOf([]),
    fuel: byFuel(() => 0),
    cities: [],
    reach: network.cities.map(() => 0),
    water: 0,
    ran: [],
    score: null,
  };
}

export function setPlants(player: Player, plants: readonly Plant[]): void {
  player.plants = plants.toSorted(byNumber);
  player.room = roomOf(plants);
}

export function addCity(state: State, player: Player, city: number): void {
  const { distances, cities } = state.setting.network;
  const { reach } = player;
  const fromHere = at(distances, city);
  player.reach =
    player.cities.length === 0
      ? fromHere
      : fromHere.map((cost, to) => Math.min(cost, reach[to] ?? cost));
  player.cities = [...player.cities, city];
  player.water += at(cities, city).water;
  state.houses[city] = at(state.houses, city) + 1;
}

/** PG-1 and NP-5. */
export function plantLimit(state: State, plants: readonly Plant[]): number {
  return state.setting.numbers.plantLimit + (plants.some(({ star }) => star) ? 1 : 0);
}

/** The tokens that are neither in the fuel market nor held (PG-4). */
export function supplyOf({ fuelMarket, players }: State, fuel: Fuel): number {
  let supply = TABLES.fuelTokens[fuel] - fuelMarket[fuel];
  for (const player of players) supply -= player.fuel[fuel];
  return supply;
}
