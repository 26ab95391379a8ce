import { at, best, sum } from '../../../../core/lists.ts';
import { cityPrice } from '../../rules/building.ts';
import { cityIndex } from '../../rules/network.ts';
import { addCity } from '../../rules/player.ts';
import { capacityOf, mostPowered } from '../../rules/running.ts';
import type { Move } from '../../rules/schemas.ts';
import { actor, clone, type State } from '../../rules/state.ts';

/** How many neighbours make a place to start from. */
const NEIGHBOURS = 5;
const WATER_WORTH = 3;
/** It builds beyond its plants only with this much left over. */
const CUSHION = 90;
/** With this much it ends a game that it is losing, since money can no longer help. */
const HOPELESS = 300;

function appeal(state: State, city: number): number {
  const player = actor(state);
  const { cities, distances } = state.setting.network;
  const { water } = at(cities, city);
  const output = (more: number) =>
    capacityOf({ plants: player.plants, water: player.water + more });
  const freeNearby = at(distances, city)
    .filter((_, other) => other !== city && cityPrice(state, player, other) !== undefined)
    .sort((a, b) => a - b);
  const remoteness = sum(freeNearby.slice(0, NEIGHBOURS)) / (player.cities.length === 0 ? 2 : 20);
  return (
    WATER_WORTH * (water + output(water) - output(0)) -
    (cityPrice(state, player, city) ?? 0) -
    remoteness
  );
}

function worthBuilding(state: State, city: number): boolean {
  const after = clone(state);
  const player = actor(after);
  const left = player.money - (cityPrice(state, player, city) ?? 0);
  const before = mostPowered(player);
  addCity(after, player, city);
  const reached = (cities: readonly number[]) => cities.length >= state.setting.numbers.endCities;
  if (state.players.some(({ cities }) => reached(cities))) return mostPowered(player) > before;
  if (!reached(player.cities)) return player.cities.length <= capacityOf(player) || left >= CUSHION;
  const rivals = after.players.filter((other) => other !== player);
  return left >= HOPELESS || rivals.every((rival) => mostPowered(rival) <= mostPowered(player));
}

/** It builds cheaply, as far as its plants reach, and ends the game when it is not behind. */
export function chooseCity(state: State, legal: Move[]): Move {
  const seat = state.turn;
  const { network } = state.setting;
  const builds = legal.filter((move) => move.type === 'build');
  if (builds.length === 0) return { seat, type: 'pass' };
  const move = best(builds, ({ city }) => appeal(state, cityIndex(network, city)));
  return worthBuilding(state, cityIndex(network, move.city)) ? move : { seat, type: 'pass' };
}
