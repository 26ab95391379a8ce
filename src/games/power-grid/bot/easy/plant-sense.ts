import { best, sum } from '../../../../core/lists.ts';
import { worthOf } from '../../rules/advice.ts';
import type { Plant } from '../../rules/plants.ts';
import { plantLimit } from '../../rules/player.ts';
import { capacityOf } from '../../rules/running.ts';
import type { Player, State } from '../../rules/state.ts';
import { FUELS } from '../../rules/terms.ts';

/** What plants are worth, in money a round. */

/** About what one more city earns. */
const CITY_INCOME = 8;
/** Each token bought raises the price of the next. */
const PRICE_RISE = 0.5;
/** For a card that neither powers nor produces. */
const SMALL_COMFORT = 1;

function fuelBill(state: State, { kind, burns }: Plant): number {
  const fuels = FUELS.filter(
    (fuel) => fuel === kind || (kind === 'hybrid' && (fuel === 'coal' || fuel === 'oil')),
  );
  return burns && burns * (Math.min(...fuels.map((fuel) => worthOf(state, fuel))) + PRICE_RISE);
}

function burnsIt(plants: readonly Plant[], { produces }: Plant): boolean {
  return plants.some(
    ({ kind }) => kind === produces || (kind === 'hybrid' && produces !== 'garbage'),
  );
}

/** Before its first city a player can still choose to start by the water. */
const waterOf = ({ water, cities }: Player) => (cities.length === 0 ? 1 : water);

function earnings(state: State, player: Player, plants: readonly Plant[]): number {
  const capacity = Math.min(
    capacityOf({ plants, water: waterOf(player) }),
    state.setting.numbers.endCities + 1,
  );
  const extras = plants.map((plant) => {
    if (plant.powers > 0) return -fuelBill(state, plant) / 2;
    return plant.produces && burnsIt(plants, plant)
      ? worthOf(state, plant.produces)
      : SMALL_COMFORT;
  });
  return CITY_INCOME * capacity + sum(extras);
}

/** Of the plants that could go, the one missed least. */
export function leastMissed(
  state: State,
  player: Player,
  plants: readonly Plant[],
  candidates: readonly Plant[],
): Plant {
  return best(
    candidates,
    (gone) =>
      earnings(
        state,
        player,
        plants.filter((plant) => plant !== gone),
      ) -
      gone.number / 100,
  );
}

/** What a plant would add, after the discard that it forces. */
export function gainFrom(state: State, player: Player, plant: Plant): number {
  const all = [...player.plants, plant];
  const without = (gone: Plant) => all.filter((other) => other !== gone);
  const fitsWithout = (gone: Plant) => without(gone).length <= plantLimit(state, without(gone));
  const kept =
    all.length > plantLimit(state, all)
      ? without(leastMissed(state, player, all, player.plants.filter(fitsWithout)))
      : all;
  return earnings(state, player, kept) - earnings(state, player, player.plants);
}
