import type { Event } from './events.ts';
import type { Move, Options, Order, Setup } from './schemas.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface PowerGrid {
  options: Options;
  setup: Setup;
  state: State;
  move: Move;
  view: View;
  event: Event;
  delta: never;
  order: Order;
}
