import type { Told } from '../../api/answers.ts';
import type { Game } from '../../core/game.ts';
import type { Step, Stretch } from '../../core/reel.ts';
import { Sight } from '../../core/sight.ts';

/** A past game at one move, as somebody saw it. */
export interface Frame {
  move: number;
  sight: Sight;
  history: Told[];
}

const told = ({ moves, events }: Step): Told => ({ index: moves, moves, events });

/**
 * The frame at `move`, or as near it as the stretch goes. Given an earlier frame of this stretch
 * it goes on from that, which spends it.
 */
export function frameOf(game: Game, stretch: Stretch, move: number, earlier?: Frame): Frame {
  const passed = stretch.ahead.filter(({ moves }) => moves <= move);
  const history = [...stretch.history, ...passed].map(told);
  const updates = passed
    .filter(({ moves }) => moves > (earlier?.move ?? 0))
    .map(({ update }) => update);
  // A whole view makes all before it needless.
  const last = updates.at(-1);
  const sight =
    last && 'view' in last
      ? Sight.of(game, last.view)
      : updates.reduce<Sight>(
          (seen, update) => seen.after(update),
          earlier?.sight ?? Sight.of(game, stretch.view),
        );
  return { move: history.at(-1)?.moves ?? 0, sight, history };
}
