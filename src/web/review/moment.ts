import type { Told } from '../../api/answers.ts';
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import type { Naming } from '../../core/naming.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Mistake } from '../../core/review.ts';
import { Sight } from '../../core/sight.ts';
import { sentences } from '../../core/telling.ts';

/** A mistake's position as its seat saw it, and in words what was played there. */
export interface Moment {
  sight: Sight;
  history: Told[];
  deed: string;
}

const HISTORY_LENGTH = 100;

export function momentOf(
  game: Game,
  record: GameRecord,
  { index, seat, played }: Mistake,
  names: Naming,
): Moment {
  const match = new Match(game, record);
  const told = (events: Told['events']) => events.map((event) => game.share(event, seat));
  const history = [{ index: 0, moves: 0, events: told(match.opening) }];
  for (const move of record.moves.slice(0, index)) {
    const events = told(match.play(move).events);
    history.push({ index: match.moves.length, moves: match.moves.length, events });
  }
  const sight = Sight.of(game, match.view(seat));
  const events = told(played.flatMap((move) => match.play(move).events));
  return {
    sight,
    history: history.slice(-HISTORY_LENGTH),
    deed: sentences(game, events, names)[0] ?? '',
  };
}
