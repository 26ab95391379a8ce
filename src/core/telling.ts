import type { Game, GameTypes } from './game.ts';
import type { Naming } from './naming.ts';

/** The events worth telling, in words. */
export function sentences<T extends GameTypes>(
  game: Game<T>,
  events: readonly T['event'][],
  names: Naming,
): string[] {
  return (game.plans?.condense(events) ?? events).flatMap(
    (event) => game.narrate(event, names) ?? [],
  );
}
