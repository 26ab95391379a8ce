import type { Event } from './events.ts';
import type { Move, Options, Setup } from './schemas.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface Hyperburg {
  options: Options;
  setup: Setup;
  state: State;
  move: Move;
  view: View;
  event: Event;
  delta: { move: Move; tile: string | null };
  order: never;
}
