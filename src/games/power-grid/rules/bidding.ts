import { refusal, type Seat } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import type { Event } from './events.ts';
import type { Plant } from './plants.ts';
import { plantLimit, setPlants } from './player.ts';
import type { Move, MoveOf } from './schemas.ts';
import {
  type Auction,
  actor,
  ask,
  type DecisionRules,
  playerAt,
  type State,
  schedule,
} from './state.ts';

/** One auction, of a plant from the market (PG-12) or of a star card (NP-8). */

/** The current player speaks first. */
export function openBidding(state: State, plant: Plant, bidders: readonly Seat[]): void {
  state.auction = { plant, bid: null, leader: null, bidders };
  ask(state, state.current, 'bid');
}

export function sell(state: State, seat: Seat, plant: Plant, price: number, events: Event[]): void {
  const buyer = playerAt(state, seat);
  buyer.money -= price;
  setPlants(buyer, [...buyer.plants, plant]);
  state.auction = null;
  events.push({ type: 'plant-sold', seat, plant: plant.id, price });

  if (plant.star) {
    // It is not the round's purchase (NP-10), and its draw already waits on the agenda.
    schedule(state);
  } else {
    state.market.splice(state.market.indexOf(plant), 1);
    state.done[seat] = true;
    state.anySold = true;
    schedule(state, 'next-turn');
    if (!state.setting.board.market.refill || state.step === 3) schedule(state, 'draw');
  }
  if (buyer.plants.length > plantLimit(state, buyer.plants)) {
    state.bought = plant;
    ask(state, seat, 'discard');
  }
}

function auctionOf({ auction }: State): Auction {
  if (!auction) throw new Error('No auction is under way');
  return auction;
}

export const leastBid = (number: number, bid: number | null): number =>
  bid === null ? number : bid + 1;

const mustOpen = ({ plant, bid }: Auction) => bid === null && !plant.star;

function nextBidder(state: State, events: Event[]): void {
  const { plant, bid, leader, bidders } = auctionOf(state);
  if (leader !== null && bid !== null && bidders.length === 1) {
    sell(state, leader, plant, bid, events);
  } else if (bidders.length > 0) {
    ask(state, bidders.find((seat) => seat > state.turn) ?? at(bidders, 0), 'bid');
  } else {
    state.auction = null;
    state.gone = [...state.gone, plant];
    events.push({ type: 'star-unsold', plant: plant.id });
    schedule(state);
  }
}

export const bid: DecisionRules<MoveOf<'bid' | 'pass'>> = {
  rule: 'PG-12',
  asks: 'bid or pass',
  types: ['bid', 'pass'],
  legal(state) {
    const auction = auctionOf(state);
    const seat = state.turn;
    const { money } = actor(state);
    const moves: Move[] = mustOpen(auction) ? [] : [{ seat, type: 'pass' }];
    for (let amount = leastBid(auction.plant.number, auction.bid); amount <= money; amount++) {
      moves.push({ seat, type: 'bid', amount });
    }
    return moves;
  },
  check(state, move) {
    const auction = auctionOf(state);
    const least = leastBid(auction.plant.number, auction.bid);
    if (move.type === 'pass') {
      return mustOpen(auction)
        ? refusal('PG-12', 'Whoever offers a plant makes the first bid.')
        : undefined;
    }
    if (move.amount < least)
      return refusal(auction.plant.star ? 'NP-8' : 'PG-12', `The least bid is ${least}.`);
    return move.amount > actor(state).money
      ? refusal('PG-3', 'You cannot bid more than you have.')
      : undefined;
  },
  apply(state, move, events) {
    const auction = auctionOf(state);
    const { seat } = move;
    if (move.type === 'bid') {
      auction.bid = move.amount;
      auction.leader = seat;
      events.push({ type: 'bid', seat, plant: auction.plant.id, amount: move.amount });
    } else {
      auction.bidders = auction.bidders.filter((bidder) => bidder !== seat);
      events.push({ type: 'dropped-out', seat, plant: auction.plant.id });
    }
    nextBidder(state, events);
  },
};
