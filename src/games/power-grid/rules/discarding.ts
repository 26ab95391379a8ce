import { refusal } from '../../../core/game.ts';
import type { Event } from './events.ts';
import { type Plant, plantOf } from './plants.ts';
import { plantLimit, setPlants } from './player.ts';
import type { MoveOf } from './schemas.ts';
import { actor, ask, type DecisionRules, type State, schedule } from './state.ts';
import { byFuel, FUELS, type Stock } from './terms.ts';

/** What follows a purchase that takes a player over the plant limit (PG-14, PG-15, NP-5). */

function mayDiscard(state: State, plant: Plant): boolean {
  const kept = actor(state).plants.filter((other) => other !== plant);
  return plant !== state.bought && kept.length <= plantLimit(state, kept);
}

function giveBack(state: State, fuel: Partial<Stock>, events: Event[]): void {
  if (!FUELS.some((kind) => fuel[kind])) return;
  for (const kind of FUELS) actor(state).fuel[kind] -= fuel[kind] ?? 0;
  events.push({ type: 'fuel-returned', map: state.setting.board.id, seat: state.turn, fuel });
}

/** Returns the fuel that no longer fits, and asks where there is a choice. */
function settleFuel(state: State, events: Event[]): void {
  const { fuel, room } = actor(state);
  const surplus = byFuel((kind) => Math.max(0, fuel[kind] - room[kind]));
  const { coal, oil } = surplus;
  const choice = room.hybrid > 0 && coal > 0 && oil > 0 && coal + oil > room.hybrid;
  surplus.coal = choice ? 0 : Math.max(0, coal - room.hybrid);
  surplus.oil = choice ? 0 : Math.max(0, oil - room.hybrid);
  giveBack(state, surplus, events);
  if (choice) ask(state, state.turn, 'drop');
  else schedule(state);
}

export const discard: DecisionRules<MoveOf<'discard'>> = {
  rule: 'PG-14',
  asks: 'discard a plant',
  types: ['discard'],
  legal: (state) =>
    actor(state)
      .plants.filter((plant) => mayDiscard(state, plant))
      .map(({ id }) => ({ seat: state.turn, type: 'discard', plant: id })),
  check(state, move) {
    const plant = actor(state).plants.find(({ id }) => id === move.plant);
    if (!plant) return refusal('PG-14', 'That plant is not yours.');
    if (plant === state.bought)
      return refusal('PG-14', 'The plant just bought cannot be discarded.');
    if (mayDiscard(state, plant)) return undefined;
    return refusal('NP-5', 'Without your only star card you would still be over the plant limit.');
  },
  apply(state, { seat, plant: id }, events) {
    const player = actor(state);
    setPlants(
      player,
      player.plants.filter((plant) => plant.id !== id),
    );
    state.bought = null;
    state.gone = [...state.gone, plantOf(id)];
    events.push({ type: 'discarded', seat, plant: id });
    settleFuel(state, events);
  },
};

const MIXED = ['coal', 'oil'] as const;

export const drop: DecisionRules<MoveOf<'drop'>> = {
  rule: 'PG-15',
  asks: 'give up a coal or an oil',
  types: ['drop'],
  legal: ({ turn }) => MIXED.map((fuel) => ({ seat: turn, type: 'drop', fuel })),
  check: (_, { fuel }) =>
    MIXED.some((kind) => kind === fuel)
      ? undefined
      : refusal('PG-15', 'Only coal and oil compete for room.'),
  apply(state, { fuel }, events) {
    giveBack(state, { [fuel]: 1 }, events);
    settleFuel(state, events);
  },
};
