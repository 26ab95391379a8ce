import { best } from '../../../../core/lists.ts';
import { fuelFor } from '../../rules/advice.ts';
import { type Plant, plantOf } from '../../rules/plants.ts';
import { capacityOf } from '../../rules/running.ts';
import type { Move } from '../../rules/schemas.ts';
import { actor, type State } from '../../rules/state.ts';
import { gainFrom, leastMissed } from './plant-sense.ts';

/** A plant must add at least this much a round: a little over one city. */
const LEAST_GAIN = 9;
/** It buys while its plants power fewer than this many cities beyond those that it has. */
const SPARE_CAPACITY = 3;
/** With this much in hand it buys any improvement. */
const RICH = 110;

/** The most that it pays for a plant; less than the plant's number if it does not want it. */
function limitFor(state: State, plant: Plant): number {
  const player = actor(state);
  const gain = gainFrom(state, player, plant);
  const spare = capacityOf(player) - player.cities.length;
  const first = state.round === 1 && !plant.star;
  // A star card does not use up the round's purchase, so it need only pay for itself.
  const worthwhile = plant.star
    ? gain * 3.5 >= plant.number
    : spare < SPARE_CAPACITY && gain >= LEAST_GAIN;
  if (!(first || worthwhile || (player.money >= RICH && gain >= LEAST_GAIN / 2))) return 0;
  const reserve =
    state.round === 1 ? 20 : fuelFor(state, player, player.cities.length).cost + 2 * plant.burns;
  return Math.min(plant.number + Math.round(gain / 4 + player.money / 40), player.money - reserve);
}

export function chooseOffer(state: State, legal: Move[]): Move {
  return best(legal, (move) => {
    if (move.type !== 'offer') return 0;
    const plant = plantOf(move.plant);
    const score = 100 + gainFrom(state, actor(state), plant) - plant.number / 2;
    return limitFor(state, plant) >= plant.number ? score : score - 1000;
  });
}

/** It raises by the least amount, up to its limit. */
export function chooseBid(state: State, legal: Move[]): Move {
  const limit = state.auction ? limitFor(state, state.auction.plant) : 0;
  return best(legal, (move) => {
    if (move.type !== 'bid') return 0;
    return move.amount <= limit ? 1 / move.amount : -move.amount;
  });
}

export function chooseDiscard(state: State, legal: Move[]): Move {
  const player = actor(state);
  const candidates = legal.flatMap((move) =>
    move.type === 'discard' ? [plantOf(move.plant)] : [],
  );
  return {
    seat: state.turn,
    type: 'discard',
    plant: leastMissed(state, player, player.plants, candidates).id,
  };
}
