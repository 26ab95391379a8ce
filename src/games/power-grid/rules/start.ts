import { type Chance, shuffled } from '../../../core/chance.ts';
import type { Deal } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { runAgenda } from './agenda.ts';
import { firstMarket, removeUnseen, stackDeck } from './deck.ts';
import type { Event } from './events.ts';
import { plantOf } from './plants.ts';
import { newPlayer } from './player.ts';
import { type Setting, settingOf } from './setting.ts';
import { checkCards, checkSetup, loadPosition } from './setup.ts';
import type { State } from './state.ts';
import { beginPhase } from './turn-order.ts';
import type { PowerGrid } from './types.ts';

/** PG-3 and PG-4, with no cards dealt. */
export function emptyState(setting: Setting, chance: Chance, fixed: State['fixed'] = {}): State {
  const seats = range(setting.seats);
  return {
    setting,
    round: 1,
    step: 1,
    step3Pending: false,
    phase: 'auction',
    order: seats,
    done: seats.map(() => false),
    decision: null,
    turn: 0,
    agenda: [],
    current: 0,
    auction: null,
    bought: null,
    anySold: false,
    anyPassed: false,
    market: [],
    deck: [],
    gone: [],
    buried: [],
    fuelMarket: { ...setting.board.startFuel },
    players: seats.map(() => newPlayer(setting.network)),
    houses: setting.network.cities.map(() => 0),
    standings: [],
    winners: [],
    fixed,
    chance,
  };
}

/** Stored games depend on the order of chance: regions, turn order, removals, deck. */
export function start(deal: Deal<PowerGrid>): { state: State; events: Event[] } {
  const { options, players, setup, chance } = deal;
  const { order, deck, shuffle, tieBreak, position } = setup;
  checkSetup(deal);
  const setting = settingOf(options, players, chance);
  const state = emptyState(setting, chance, { shuffle, tieBreak });
  state.order = order ?? shuffled(chance, state.order);
  state.market = firstMarket(setting);
  state.deck = deck?.map(plantOf) ?? stackDeck(setting, removeUnseen(setting, chance), chance);
  if (position) loadPosition(state, position);
  checkCards(state);

  const events: Event[] = [];
  beginPhase(state, position?.phase ?? 'auction', events);
  events.push({ type: 'order-set', order: state.order });
  runAgenda(state, events);
  return { state, events };
}
