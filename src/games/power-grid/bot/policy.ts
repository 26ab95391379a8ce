import type { Seat } from '../../../core/game.ts';
import { at, best } from '../../../core/lists.ts';
import { worthOf } from '../rules/advice.ts';
import { leastBid } from '../rules/bidding.ts';
import { runMove } from '../rules/bureaucracy.ts';
import { onOffer } from '../rules/market.ts';
import { type Plant, plantOf } from '../rules/plants.ts';
import { check, legal } from '../rules/play.ts';
import type { Move } from '../rules/schemas.ts';
import { actor, type State } from '../rules/state.ts';
import type { Decision, Fuel } from '../rules/terms.ts';
import { buildCount, ladder, type Rung } from './city-policy.ts';
import { chooseFuel, chooseRuns } from './fuel-policy.ts';
import { type Outlook, outlookOf, type Weights } from './outlook.ts';
import { Appraiser } from './plant-policy.ts';

/** The plan that the tuned rules of thumb make for the seat to act. `normal` plays it as it is. */

export const pass = (seat: Seat): Move => ({ seat, type: 'pass' });

export function fuelPlan(seat: Seat, tokens: readonly Fuel[]): Move[] {
  return [...tokens.map((fuel): Move => ({ seat, type: 'buy', fuel })), pass(seat)];
}

export function buildPlan({ turn: seat, setting }: State, rungs: readonly Rung[]): Move[] {
  const cities = rungs.map(({ city }) => at(setting.network.cities, city).id);
  return [...cities.map((city): Move => ({ seat, type: 'build', city })), pass(seat)];
}

export function offerPlan({ turn: seat, done }: State, { id, number }: Plant): Move[] {
  const offer: Move = { seat, type: 'offer', plant: id };
  return done.filter((isDone) => !isDone).length > 1
    ? [offer, { seat, type: 'bid', amount: number }]
    : [offer];
}

export const mayPass = (state: State): boolean => !check(state, pass(state.turn));

export function affordablePlants(state: State): Plant[] {
  const player = actor(state);
  return onOffer(state, player).filter(({ number }) => number <= player.money);
}

function chooseOffer(state: State, outlook: Outlook): Move[] {
  const appraiser = new Appraiser(state, actor(state), outlook);
  const plants = affordablePlants(state);
  const wanted = mayPass(state)
    ? plants.filter((plant) => appraiser.limit(plant) >= plant.number)
    : plants;
  if (wanted.length === 0) return [pass(state.turn)];
  return offerPlan(
    state,
    best(wanted, (plant) => appraiser.surplus(plant)),
  );
}

function chooseBid(state: State, outlook: Outlook): Move[] {
  const { auction, turn: seat } = state;
  const amount = leastBid(auction?.plant.number ?? 0, auction?.bid ?? null);
  const limit = auction ? new Appraiser(state, actor(state), outlook).limit(auction.plant) : 0;
  return [amount <= limit || !mayPass(state) ? { seat, type: 'bid', amount } : pass(seat)];
}

function chooseDiscard(state: State, outlook: Outlook): Move[] {
  const candidates = legal(state).flatMap((move) => ('plant' in move ? plantOf(move.plant) : []));
  const { id } = new Appraiser(state, actor(state), outlook).leastMissed(candidates);
  return [{ seat: state.turn, type: 'discard', plant: id }];
}

function chooseCities(state: State, outlook: Outlook): Move[] {
  const player = actor(state);
  const rungs = ladder(state, player, player.money, outlook.weights);
  return buildPlan(state, rungs.slice(0, buildCount(state, rungs, outlook)));
}

const CHOICES: Record<Exclude<Decision, 'run'>, (state: State, outlook: Outlook) => Move[]> = {
  offer: chooseOffer,
  bid: chooseBid,
  discard: chooseDiscard,
  drop: (state) => [
    {
      seat: state.turn,
      type: 'drop',
      fuel: worthOf(state, 'coal') <= worthOf(state, 'oil') ? 'coal' : 'oil',
    },
  ],
  buy: (state, outlook) => fuelPlan(state.turn, chooseFuel(state, outlook).tokens),
  build: chooseCities,
};

export function choosePlan(state: State, weights: Weights): Move[] {
  const { decision, turn } = state;
  if (decision && decision !== 'run') return CHOICES[decision](state, outlookOf(state, weights));
  return [...chooseRuns(state, weights.burnWorth).map((run) => runMove(turn, run)), pass(turn)];
}
