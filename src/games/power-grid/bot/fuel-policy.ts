import { best } from '../../../core/lists.ts';
import { worthOf } from '../rules/advice.ts';
import { afterRun, type Run, runsOf, type Works } from '../rules/running.ts';
import { actor, mostCities, type Player, type State } from '../rules/state.ts';
import { hasRoomFor } from '../rules/storage.ts';
import { fuelPrice, incomeFor } from '../rules/tables.ts';
import { FUELS, type Fuel, type Stock } from '../rules/terms.ts';
import { ladder } from './city-policy.ts';
import { greenOutput, isFuelled, type Load, loadsOf } from './loads.ts';
import { type Outlook, priceAt } from './outlook.ts';

/** Tokens being picked from the market. */
export class Basket {
  readonly tokens: Fuel[] = [];
  readonly left: Stock;
  readonly held: Stock;
  /** Infinite once a token was wanted that is sold out. */
  cost = 0;

  constructor(market: Stock, { fuel }: Player) {
    this.left = { ...market };
    this.held = { ...fuel };
  }

  price(fuel: Fuel): number {
    return fuelPrice(fuel, this.left[fuel]) ?? Number.POSITIVE_INFINITY;
  }

  take(fuel: Fuel): void {
    this.cost += this.price(fuel);
    this.tokens.push(fuel);
    this.left[fuel]--;
    this.held[fuel]++;
  }
}

/** The cheapest tokens that run a load. */
export function basketFor(state: State, load: Load): Basket {
  const basket = new Basket(state.fuelMarket, actor(state));
  const { held } = basket;
  for (const fuel of FUELS) while (held[fuel] < load[fuel]) basket.take(fuel);
  while (held.coal + held.oil < load.coal + load.oil + load.hybrid) {
    basket.take(basket.price('coal') <= basket.price('oil') ? 'coal' : 'oil');
  }
  return basket;
}

/** Adds the tokens that fit, for as long as `wanted` says so and `money` lasts. */
export function stockUp(
  state: State,
  basket: Basket,
  money: number,
  wanted: (fuel: Fuel) => boolean,
): Basket {
  const { room } = actor(state);
  for (const fuel of FUELS) {
    while (
      hasRoomFor(fuel, basket.held, room) &&
      basket.cost + basket.price(fuel) <= money &&
      wanted(fuel)
    ) {
      basket.take(fuel);
    }
  }
  return basket;
}

/** The load that pays best this round, and what the cities that it is for will cost. */
export function chooseLoad(
  state: State,
  { weights, final }: Outlook,
): { load: Load; building: number } {
  const player = actor(state);
  const rungs = ladder(state, player, player.money, weights);
  const green = greenOutput(player, rungs.at(-1)?.water ?? player.water);
  const choices = loadsOf(player).map((load) => {
    const { cost } = basketFor(state, load);
    const affordable = rungs.filter(({ total }) => total + cost <= player.money).length;
    const powered = Math.min(load.output + green, player.cities.length + affordable);
    const ends = final || player.cities.length + affordable >= state.setting.numbers.endCities;
    const merit = cost > player.money ? -1 : (ends ? 100 * powered : incomeFor(powered)) - cost;
    return { load, merit, building: rungs[powered - player.cities.length - 1]?.total ?? 0 };
  });
  return best(choices, ({ merit }) => merit);
}

/** This round's fuel, and some for the next where it is about to get dearer. */
export function chooseFuel(state: State, outlook: Outlook): Basket {
  const { weights, demand, resupply, final } = outlook;
  const player = actor(state);
  const { load, building } = chooseLoad(state, outlook);
  const basket = basketFor(state, load);
  if (final && mostCities(state) + weights.sureFinal >= state.setting.numbers.endCities)
    return basket;
  const toCome = state.done.filter((done) => !done).length / state.players.length;
  const burnt = loadsOf(player).at(-1) ?? load;
  const spare = player.money - building;
  // Whoever leads buys last, and finds least.
  const ahead = 1 - (state.order.indexOf(state.turn) * weights.orderEdge) / state.players.length;
  const leftNextRound = (fuel: Fuel) =>
    basket.left[fuel] - (demand[fuel] - burnt[fuel]) * (toCome + ahead) + resupply[fuel];
  stockUp(state, basket, Math.min(player.money, spare + weights.dearthCredit), (fuel) => {
    const lacking = 2 * burnt[fuel] - basket.held[fuel];
    return lacking > 0 && leftNextRound(fuel) < lacking + weights.dearthMargin;
  });
  return stockUp(
    state,
    basket,
    spare - weights.stockReserve,
    (fuel) =>
      burnt[fuel] > 0 &&
      basket.price(fuel) + weights.stockMargin < priceAt(fuel, leftNextRound(fuel), weights),
  );
}

/** The plants whose income is worth their fuel. */
export function chooseRuns(state: State, burnWorth: number): Run[] {
  const player = actor(state);
  const green = greenOutput(player, player.water);
  const [coal, oil] = [worthOf(state, 'coal'), worthOf(state, 'oil')];
  const [garbage, uranium] = [worthOf(state, 'garbage'), worthOf(state, 'uranium')];
  const done = player.ran.reduce(
    (output, { burns, powers }) => output + (burns > 0 ? powers : 0),
    green,
  );
  const { plants } = best(loadsOf(player), (load) => {
    if (!isFuelled(load, player) || load.plants.some((plant) => player.ran.includes(plant)))
      return Number.NEGATIVE_INFINITY;
    // A token in hand is sunk: it is worth no more than a market's dearest space of coal.
    const worth = (price: number) => burnWorth * Math.min(price, 8);
    const burning =
      load.coal * worth(coal) +
      load.oil * worth(oil) +
      load.hybrid * worth(Math.min(coal, oil)) +
      load.garbage * worth(garbage) +
      load.uranium * worth(uranium);
    return incomeFor(Math.min(player.cities.length, load.output + done)) - burning;
  });
  // Dams go largest first, and hybrids last, when it is known what the others have left.
  const order = [
    ...player.plants.filter(({ burns }) => burns === 0).reverse(),
    ...plants.filter(({ kind }) => kind !== 'hybrid'),
    ...plants.filter(({ kind }) => kind === 'hybrid'),
  ];
  let works: Works = player;
  return order.flatMap((plant) => {
    const run = runsOf(works, plant).at(coal <= oil ? -1 : 0);
    if (run) works = afterRun(works, run);
    return run ?? [];
  });
}
