import { useState } from 'react';
import type { Seat } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import type { CityId } from '../rules/boards.ts';
import { routeTo } from '../rules/building.ts';
import type { Event } from '../rules/events.ts';
import { condense } from '../rules/narrate.ts';
import { cityIndex } from '../rules/network.ts';
import { actor, type State } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { BoardMap } from './map/board-map.tsx';
import { pricesFor } from './planning/prices.ts';
import type { Desk } from './planning/use-desk.ts';

interface Props {
  state: State;
  view: View;
  desk: Desk | undefined;
  names: string[];
  /** The last move's events. */
  events: Event[];
}

/** How many of the cheapest cities a close-up is centred on. */
const NEAR = 4;

function housesOf({ players }: View): Record<CityId, Seat[]> {
  const houses: Record<CityId, Seat[]> = {};
  for (const [seat, { cities }] of players.entries()) {
    for (const city of cities) houses[city] = [...(houses[city] ?? []), seat];
  }
  return houses;
}

/** The map of a game in play. Prices are the viewer's, after the plan; for a spectator, the builder's. */
export function GridMap({ state, view, desk, names, events }: Props) {
  const { board, network } = state.setting;
  const [pointed, setPointed] = useState<CityId>();
  const plan = view.over ? undefined : desk?.plan;
  const planned = plan?.built ?? state;
  const builder = plan?.player ?? (view.decision === 'build' ? actor(state) : undefined);
  const prices = builder ? pricesFor(planned, builder) : [];
  const budget = plan?.ahead.includes('build') ? plan.player.money : -1;
  const routes = plan?.builds.map(({ route }) => route) ?? [];
  if (builder && pointed && prices.some(({ city }) => city.id === pointed)) {
    routes.push(routeTo(planned, builder, cityIndex(network, pointed)));
  }
  const region = network.cities.filter((city) => city.region === desk?.region);
  const near = builder?.cities.length ? prices.slice(0, NEAR).map(({ city }) => city) : region;
  return (
    <BoardMap
      board={board}
      regions={network.regions}
      step={state.step}
      houses={housesOf(view)}
      names={names}
      offers={Object.fromEntries(
        prices.map(({ city, price }) => [city.id, { price, affordable: price <= budget }]),
      )}
      planned={plan && { seat: plan.seat, cities: plan.builds.map(({ city }) => city.id) }}
      routes={routes.map((route) => route.map((city) => at(network.cities, city).id))}
      fresh={condense(events).find((event) => event.type === 'built')}
      closeUp={{
        moment: desk?.region ?? '',
        cities: desk?.tab === 'build' ? near.map(({ id }) => id) : [],
      }}
      onPoint={setPointed}
      onPress={plan?.ahead.includes('build') ? desk?.toggleCity : undefined}
    />
  );
}
