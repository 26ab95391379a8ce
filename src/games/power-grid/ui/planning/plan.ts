import type { Refusal, Seat } from '../../../../core/game.ts';
import { at, best, sum } from '../../../../core/lists.ts';
import { bestRuns, fuelFor } from '../../rules/advice.ts';
import type { City } from '../../rules/boards.ts';
import { cityPrice, routeTo } from '../../rules/building.ts';
import { runMove } from '../../rules/bureaucracy.ts';
import { rehearse } from '../../rules/play.ts';
import { type Run, runSets } from '../../rules/running.ts';
import type { Move } from '../../rules/schemas.ts';
import { clone, type Player, playerAt, type State } from '../../rules/state.ts';
import { type Fuel, PHASES, type Phase } from '../../rules/terms.ts';
import type { Draft } from './draft.ts';

export interface Build {
  city: City;
  price: number;
  /** As indexes into the network. */
  route: number[];
}

/** What a draft comes to as the game stands now. Nothing here depends on an imagined secret. */
export interface Plan {
  seat: Seat;
  /** The phases of this round that the seat has yet to finish. */
  ahead: Phase[];
  tokens: Fuel[];
  fuelCost: number;
  /** In the cheapest order. */
  builds: Build[];
  buildCost: number;
  /** The drafted cities that cannot be built in now, and why. */
  lost: { city: City; refusal: Refusal }[];
  runs: Run[];
  /** The game once the fuel is bought, and once the cities are built too. */
  fuelled: State;
  built: State;
  /** The player in `built`. */
  player: Player;
}

function phasesAhead({ phase, done }: State, seat: Seat): Phase[] {
  return phase === 'over' ? [] : PHASES.slice(PHASES.indexOf(phase) + (done[seat] ? 1 : 0));
}

/** The cheapest fuel to run every plant, or as much of that as the player can pay for. */
export const fuelForAll = (state: State, seat: Seat): Fuel[] =>
  fuelFor(state, playerAt(state, seat), Number.POSITIVE_INFINITY).tokens;

/** Always taking the nearest city next is the cheapest order for any set of cities. */
function buildAll(state: State, seat: Seat, ids: readonly string[]): Pick<Plan, 'builds' | 'lost'> {
  const { cities, indexOf } = state.setting.network;
  const player = playerAt(state, seat);
  const result: Pick<Plan, 'builds' | 'lost'> = { builds: [], lost: [] };
  let left = ids.flatMap((id) => indexOf.get(id) ?? []).filter((c) => !player.cities.includes(c));
  while (left.length > 0) {
    const next = best(left, (city) => -at(player.reach, city));
    const city = at(cities, next);
    const [price = 0, route] = [cityPrice(state, player, next), routeTo(state, player, next)];
    const refusal = rehearse(state, { seat, type: 'build', city: city.id });
    if (refusal) result.lost.push({ city, refusal });
    else result.builds.push({ city, price, route });
    left = left.filter((other) => other !== next);
  }
  return result;
}

export const runsAsDrafted = (runs: readonly Run[]): Draft['runs'] =>
  runs.map(({ plant, coal }) => ({ plant: plant.id, coal }));

function chosenRuns(state: State, player: Player, drafted: Draft['runs']): Run[] {
  const sets = runSets(player);
  const key = (runs: Draft['runs']) =>
    runs
      ?.map(({ plant, coal }) => `${plant} ${coal}`)
      .sort()
      .join();
  const chosen = sets.find((runs) => key(runsAsDrafted(runs)) === key(drafted));
  return chosen ?? bestRuns(state, player, sets);
}

export function planOf(state: State, seat: Seat, draft: Draft): Plan {
  const ahead = phasesAhead(state, seat);
  const fuelled = clone(state);
  const wanted = ahead.includes('fuel') ? (draft.fuel ?? fuelForAll(state, seat)) : [];
  const tokens = wanted.filter((fuel) => !rehearse(fuelled, { seat, type: 'buy', fuel }));
  const built = clone(fuelled);
  const { builds, lost } = buildAll(built, seat, ahead.includes('build') ? draft.cities : []);
  const player = playerAt(built, seat);
  return {
    seat,
    ahead,
    tokens,
    fuelCost: playerAt(state, seat).money - playerAt(fuelled, seat).money,
    builds,
    buildCost: sum(builds.map(({ price }) => price)),
    lost,
    runs: chosenRuns(built, player, draft.runs),
    fuelled,
    built,
    player,
  };
}

/** One phase of a plan, with its closing pass. */
export function movesOf({ seat, tokens, builds, runs }: Plan, phase: Phase): Move[] {
  const moves: Record<Phase, Move[]> = {
    auction: [],
    fuel: tokens.map((fuel) => ({ seat, type: 'buy', fuel })),
    build: builds.map(({ city }) => ({ seat, type: 'build', city: city.id })),
    power: runs.map((run) => runMove(seat, run)),
  };
  return [...moves[phase], { seat, type: 'pass' }];
}
