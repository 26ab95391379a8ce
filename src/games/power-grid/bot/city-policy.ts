import { at, range, sum } from '../../../core/lists.ts';
import { cityPrice } from '../rules/building.ts';
import { capacityOf } from '../rules/running.ts';
import { actor, mostCities, type Player, type State } from '../rules/state.ts';
import { incomeFor, TABLES } from '../rules/tables.ts';
import { outputNow } from './loads.ts';
import type { Outlook, Weights } from './outlook.ts';

/** One more city: what it costs, what all up to it cost, and the player's water with it. */
export interface Rung {
  city: number;
  price: number;
  total: number;
  water: number;
}

const NEIGHBOURS = 6;
/** A rival's house nearer than this crowds a first city. */
const ELBOW_ROOM = 12;
/** From this round on it ends a game even if it is losing, so that no game stalls. */
const PATIENCE = 17;

const remote = new WeakMap<readonly number[], number>();

/** The distance to a city's nearest neighbours, with the very nearest counted twice. */
function remoteness(distances: readonly number[]): number {
  const known = remote.get(distances);
  if (known !== undefined) return known;
  const near = distances.toSorted((a, b) => a - b).slice(1, NEIGHBOURS);
  remote.set(distances, sum(near) + at(near, 0));
  return remoteness(distances);
}

/** The cities to start from, best first: cheap surroundings, few rivals, and water if it is needed. */
export function firstCities(state: State, player: Player, weights: Weights): number[] {
  const { cities, distances } = state.setting.network;
  const free = range(cities.length).filter((city) => cityPrice(state, player, city) !== undefined);
  const output = (water: number) => capacityOf({ plants: player.plants, water });
  const appeal = cities.map(({ water }, city) => {
    const row = at(distances, city);
    const rivals = state.houses.filter(
      (houses, other) => houses > 0 && at(row, other) < ELBOW_ROOM,
    );
    return (
      weights.water * (output(water) - output(0) + water / 4) -
      weights.remoteness * remoteness(row) -
      weights.crowding * rivals.length -
      (cityPrice(state, player, city) ?? 0)
    );
  });
  return free.sort((a, b) => at(appeal, b) - at(appeal, a));
}

/** The cities that a player would add one after another with `money`, starting with `first` if given. */
export function ladder(
  state: State,
  player: Player,
  money: number,
  weights: Weights,
  first?: number,
): Rung[] {
  const { houses, step, setting } = state;
  const { cities, distances } = setting.network;
  const thirsty = sum(player.plants.map((plant) => plant.water));
  const reach = player.reach.slice();
  for (const own of player.cities) reach[own] = -1;
  const rungs: Rung[] = [];
  let [total, water] = [0, player.water];

  function cheapest(): number | undefined {
    let choice = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let city = 0; city < cities.length; city++) {
      const built = houses[city] ?? 0;
      const link = reach[city] ?? 0;
      if (built >= step || link < 0) continue;
      const price = (TABLES.houseCost[built] ?? 0) + link;
      const cost = water < thirsty ? price - 2 * weights.water * (cities[city]?.water ?? 0) : price;
      if (cost >= least || total + price > money) continue;
      least = cost;
      choice = city;
    }
    return choice < 0 ? undefined : choice;
  }

  const start =
    first ?? (player.cities.length === 0 ? firstCities(state, player, weights)[0] : cheapest());
  for (let city = start; city !== undefined; city = cheapest()) {
    const price = (TABLES.houseCost[houses[city] ?? 0] ?? 0) + (reach[city] ?? 0);
    if (total + price > money) break;
    total += price;
    water += at(cities, city).water;
    const [fresh, row] = [player.cities.length + rungs.length === 0, at(distances, city)];
    for (let to = 0; to < reach.length; to++) {
      if (fresh || (row[to] ?? 0) < (reach[to] ?? 0)) reach[to] = row[to] ?? 0;
    }
    reach[city] = -1;
    rungs.push({ city, price, total, water });
  }
  return rungs;
}

/** The fewest of the rungs that power the most cities, and how a game ending then would rank the player. */
function bestFinish(player: Player, rungs: Rung[], least: number): { count: number; rank: number } {
  let finish = { count: 0, rank: -1 };
  let [water, output] = [player.water, outputNow(player)];
  for (let count = least; count <= rungs.length; count++) {
    const rung = rungs[count - 1];
    if (rung && rung.water !== water) [water, output] = [rung.water, outputNow(player, rung.water)];
    const powered = Math.min(output, player.cities.length + count);
    const rank = powered + (player.money - (rung?.total ?? 0)) / 1000;
    if (rank > finish.rank) finish = { count, rank };
  }
  return finish;
}

/** How many of the rungs to build if the game ends now or should; nothing if it goes on. */
function closingCount(state: State, rungs: Rung[], weights: Weights): number | undefined {
  const player = actor(state);
  const { endCities } = state.setting.numbers;
  if (mostCities(state) >= endCities) return bestFinish(player, rungs, 0).count;
  const short = endCities - player.cities.length;
  const near = state.players.some(({ cities, money }) => cities.length + money / 10 >= endCities);
  if (!near) return undefined;
  // What the rivals have for sure, what they may reach, and the best finish of one who can end it.
  let [sure, likely, ender] = [0, 0, 0];
  for (const [seat, other] of state.players.entries()) {
    if (other === player) continue;
    const theirs = state.done[seat] ? [] : ladder(state, other, other.money, weights);
    const needed = endCities - other.cities.length;
    sure = Math.max(sure, Math.floor(bestFinish(other, [], 0).rank));
    likely = Math.max(likely, bestFinish(other, theirs, 0).rank);
    if (theirs.length >= needed) ender = Math.max(ender, bestFinish(other, theirs, needed).rank);
  }
  const rivalEnds = ender > 0 && Math.floor(ender) >= Math.floor(likely);
  const mine = rungs.length >= short ? bestFinish(player, rungs, short) : undefined;
  const hopeful = mine && mine.rank > sure && (rivalEnds || mine.rank + weights.daring > likely);
  if (mine && (hopeful || state.round >= PATIENCE)) return mine.count;
  return rivalEnds ? bestFinish(player, rungs.slice(0, short - 1), 0).count : undefined;
}

/** How many of the rungs the seat to act builds. */
export function buildCount(state: State, rungs: Rung[], { weights, roundsLeft }: Outlook): number {
  const closing = closingCount(state, rungs, weights);
  if (closing !== undefined) return closing;
  const player = actor(state);
  const late = roundsLeft <= weights.lateRounds;
  const wanted = rungs.findIndex(({ price, total, water }, count) => {
    const cities = player.cities.length + count + 1;
    const left = player.money - total;
    if (cities >= state.setting.numbers.endCities) return true;
    if (cities <= outputNow(player, water)) {
      return !late && price > weights.payback * (incomeFor(cities) - incomeFor(cities - 1));
    }
    if (late) return left < weights.lateReserve;
    return left < (weights.extraReserve * price) / weights.extraPrice;
  });
  return wanted < 0 ? rungs.length : wanted;
}
