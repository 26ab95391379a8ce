import { at, range } from '../../../core/lists.ts';
import { leastBid } from '../rules/bidding.ts';
import { legal } from '../rules/play.ts';
import { capacityOf, mostPowered } from '../rules/running.ts';
import type { Move } from '../rules/schemas.ts';
import { actor, mostCities, type State } from '../rules/state.ts';
import { FUELS } from '../rules/terms.ts';
import { buildCount, firstCities, ladder, type Rung } from './city-policy.ts';
import { basketFor, chooseLoad, stockUp } from './fuel-policy.ts';
import { loadsOf, outputNow } from './loads.ts';
import { type Outlook, outlookOf, type Weights } from './outlook.ts';
import { Appraiser } from './plant-policy.ts';
import {
  affordablePlants,
  buildPlan,
  choosePlan,
  fuelPlan,
  mayPass,
  offerPlan,
  pass,
} from './policy.ts';

const FIRST_CITIES = 5;
const MOST_UNPOWERED = 2;
/** A bid this far under the policy's limit is made without a search, as is a pass this far over it. */
const SURE_BID = 3;
const SURE_PASS = 12;

function offers(state: State, outlook: Outlook): Move[][] {
  const appraiser = new Appraiser(state, actor(state), outlook);
  const plans = affordablePlants(state)
    .sort((a, b) => appraiser.surplus(b) - appraiser.surplus(a))
    .map((plant) => offerPlan(state, plant));
  return mayPass(state) ? plans.toSpliced(1, 0, [pass(state.turn)]) : plans;
}

function bids(state: State, outlook: Outlook): Move[][] {
  const { auction, turn: seat } = state;
  const player = actor(state);
  if (!auction || !mayPass(state)) return [];
  const { number } = auction.plant;
  const amount = leastBid(number, auction.bid);
  const limit = new Appraiser(state, player, outlook).limit(auction.plant);
  const sure = amount + SURE_BID <= limit || amount >= Math.max(limit, number) + SURE_PASS;
  return sure || amount > player.money ? [] : [[{ seat, type: 'bid', amount }], [pass(seat)]];
}

/** Just this round's fuel, fuel for every plant, and as much of one kind as fits. */
function baskets(state: State, outlook: Outlook): Move[][] {
  const player = actor(state);
  const { load } = chooseLoad(state, outlook);
  const loads = loadsOf(player);
  const hoards = FUELS.map((kind) =>
    stockUp(state, basketFor(state, load), player.money, (fuel) => fuel === kind),
  );
  const fewer = loads.filter(
    ({ plants }) =>
      plants.length === load.plants.length - 1 &&
      plants.every((plant) => load.plants.includes(plant)),
  );
  return [
    basketFor(state, at(loads, loads.length - 1)),
    basketFor(state, load),
    ...hoards,
    ...fewer.map((less) => basketFor(state, less)),
  ]
    .filter(({ cost }) => cost <= player.money)
    .map(({ tokens }) => fuelPlan(state.turn, tokens.toSorted()));
}

/** Whether these cities go far beyond the player's plants, or end the game with a rival plainly ahead. */
function throwsAway(state: State, rungs: Rung[]): boolean {
  const player = actor(state);
  const { endCities } = state.setting.numbers;
  const cities = player.cities.length + rungs.length;
  if (mostCities(state) >= endCities) return false;
  if (cities < endCities) return rungs.length > 0 && cities > capacityOf(player) + MOST_UNPOWERED;
  const powered = Math.min(cities, outputNow(player, rungs.at(-1)?.water));
  return state.players.some((rival) => rival !== player && mostPowered(rival) > powered);
}

/** More or fewer cities than the policy builds, or another place to start. */
function networks(state: State, outlook: Outlook): Move[][] {
  const { weights } = outlook;
  const player = actor(state);
  const rungs = ladder(state, player, player.money, weights);
  const usual = buildCount(state, rungs, outlook);
  const counts = range(rungs.length + 1).sort(
    (a, b) => Math.abs(a - usual - 0.1) - Math.abs(b - usual - 0.1),
  );
  const starts =
    player.cities.length === 0 ? firstCities(state, player, weights).slice(1, FIRST_CITIES) : [];
  return [
    ...counts
      .filter((count) => !throwsAway(state, rungs.slice(0, count)))
      .map((count) => rungs.slice(0, count)),
    ...starts.map((city) => ladder(state, player, player.money, weights, city).slice(0, usual)),
  ].map((chosen) => buildPlan(state, chosen));
}

const sameMoves = (plan: Move[]) =>
  plan
    .map((move) => JSON.stringify(move))
    .sort()
    .join();

/** The policy's plan, then the others that are worth a search. */
export function shortList(state: State, weights: Weights): Move[][] {
  const outlook = outlookOf(state, weights);
  const others = {
    offer: offers,
    bid: bids,
    discard: () => legal(state).map((move) => [move]),
    drop: () => [],
    buy: baskets,
    build: networks,
    run: () => [],
  }[state.decision ?? 'run'](state, outlook);
  const plans = [choosePlan(state, weights), ...others];
  const keys = plans.map(sameMoves);
  return plans.filter((_, order) => keys.indexOf(at(keys, order)) === order);
}
