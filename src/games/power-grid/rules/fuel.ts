import { refusal } from '../../../core/game.ts';
import { fuelName } from './boards.ts';
import type { Move, MoveOf } from './schemas.ts';
import { actor, type DecisionRules, finishTurn, type Player, type State } from './state.ts';
import { hasRoomFor } from './storage.ts';
import { fuelPrice } from './tables.ts';
import { FUELS, type Fuel } from './terms.ts';

/** Phase 3 (PG-18, PG-19). */

/** The price of a player's next token; nothing if it is sold out or would not fit. */
export function tokenPrice(state: State, { fuel, room }: Player, kind: Fuel): number | undefined {
  return hasRoomFor(kind, fuel, room) ? fuelPrice(kind, state.fuelMarket[kind]) : undefined;
}

export const buy: DecisionRules<MoveOf<'buy' | 'pass'>> = {
  rule: 'PG-18',
  asks: 'buy fuel or pass',
  types: ['buy', 'pass'],
  legal(state) {
    const [seat, player] = [state.turn, actor(state)];
    const moves: Move[] = [{ seat, type: 'pass' }];
    for (const fuel of FUELS) {
      const price = tokenPrice(state, player, fuel);
      if (price !== undefined && price <= player.money) moves.push({ seat, type: 'buy', fuel });
    }
    return moves;
  },
  check(state, move) {
    if (move.type === 'pass') return undefined;
    const player = actor(state);
    const price = tokenPrice(state, player, move.fuel);
    const name = fuelName(state.setting.board, move.fuel);
    if (state.fuelMarket[move.fuel] === 0)
      return refusal('PG-18', `There is no ${name} left to buy.`);
    if (price === undefined) return refusal('PG-19', `Your plants have no room for more ${name}.`);
    return price > player.money ? refusal('PG-3', `You cannot afford more ${name}.`) : undefined;
  },
  apply(state, move, events) {
    const { seat } = move;
    if (move.type === 'pass') {
      events.push({ type: 'passed', seat, phase: 'fuel' });
      return finishTurn(state);
    }
    const player = actor(state);
    const cost = fuelPrice(move.fuel, state.fuelMarket[move.fuel]--) ?? 0;
    const fuel = { coal: 0, oil: 0, garbage: 0, uranium: 0 };
    fuel[move.fuel] = 1;
    player.money -= cost;
    player.fuel[move.fuel]++;
    events.push({ type: 'fuel-bought', map: state.setting.board.id, seat, fuel, cost });
  },
};
