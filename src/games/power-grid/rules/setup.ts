import type { Deal } from '../../../core/game.ts';
import { at, range, repeated } from '../../../core/lists.ts';
import { badRecord, quoted } from '../../../core/problem.ts';
import { plantOf, STEP_3_CARD } from './plants.ts';
import { addCity, plantLimit, setPlants, supplyOf } from './player.ts';
import type { Position } from './schemas.ts';
import { playerAt, type State } from './state.ts';
import { fits } from './storage.ts';
import { byFuel, FUELS } from './terms.ts';
import type { PowerGrid } from './types.ts';

/** A record's `setup`: what the schemas cannot see, and loading a position. */

export function checkSetup({ players, options, setup }: Deal<PowerGrid>): void {
  for (const field of ['order', 'tieBreak'] as const) {
    const seats = setup[field]?.toSorted((a, b) => a - b) ?? range(players);
    if (seats.join() !== range(players).join())
      badRecord(`"setup.${field}" must list each seat once.`);
  }
  const twice = repeated(setup.shuffle ?? []);
  if (twice !== undefined) badRecord(`"setup.shuffle" names ${quoted(twice)} twice.`);
  if (setup.position && !(setup.order && setup.deck && options.regions)) {
    badRecord('A position needs "setup.order", "setup.deck" and "options.regions".');
  }
}

export function checkCards({ market, deck, players, step }: State): void {
  const open = [...market, ...players.flatMap(({ plants }) => plants)];
  const twice = repeated([...open, ...deck]);
  if (twice) badRecord(`The card ${twice.id} is in the game twice.`);
  if (open.includes(STEP_3_CARD)) badRecord('The Step 3 card can only be in the deck.');
  if (step === 3 && deck.includes(STEP_3_CARD))
    badRecord('In Step 3 its card is no longer in the deck.');
  if (market.some(({ star }) => star)) badRecord('A star card cannot be in the market.');
  if (market.some(({ number }, place) => number < (market[place - 1]?.number ?? 0))) {
    badRecord('The market must be in rising order.');
  }
}

function loadHolding(state: State, seat: number, holding: Position['players'][number]): void {
  const player = playerAt(state, seat);
  player.money = holding.money ?? player.money;
  player.fuel = byFuel((fuel) => holding.fuel[fuel] ?? 0);
  setPlants(player, holding.plants.map(plantOf));
  if (player.plants.length > plantLimit(state, player.plants))
    badRecord(`Seat ${seat} is over the plant limit.`);
  if (!fits(player.fuel, player.room))
    badRecord(`The fuel of seat ${seat} does not fit on its plants.`);
  for (const id of holding.cities) {
    const city =
      state.setting.network.indexOf.get(id) ?? badRecord(`The city ${quoted(id)} is not in play.`);
    if (player.cities.includes(city)) badRecord(`Seat ${seat} has two houses in ${id}.`);
    if (at(state.houses, city) >= state.step)
      badRecord(`Step ${state.step} has no room for so many houses in ${id}.`);
    addCity(state, player, city);
  }
}

export function loadPosition(state: State, position: Position): void {
  const seats = state.players.length;
  if (position.players.length !== seats) {
    badRecord(`The position needs ${seats} players, not ${position.players.length}.`);
  }
  state.round = position.round;
  state.step = position.step;
  state.market = position.market.map(plantOf);
  state.fuelMarket = byFuel((fuel) => position.fuelMarket[fuel] ?? state.fuelMarket[fuel]);
  for (const [seat, holding] of position.players.entries()) loadHolding(state, seat, holding);
  const scarce = FUELS.find((fuel) => supplyOf(state, fuel) < 0);
  if (scarce) badRecord(`The position has more ${scarce} than the game does.`);
}
