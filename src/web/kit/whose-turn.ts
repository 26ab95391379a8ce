import type { Seat } from '../../core/game.ts';
import type { Naming } from '../../core/naming.ts';

interface Turn {
  names: Naming;
  seat: Seat;
  /** "to bid". */
  task?: string;
  /** Set in a replay, where nobody is waited for. */
  watching: boolean | undefined;
}

/** What a table says to a viewer who is not to move. */
export function whoseTurn({ names, seat, task, watching }: Turn): string {
  if (watching) return `${names.subject(seat)} is ${task ?? 'to play'}.`;
  return `Waiting for ${names.object(seat)}${task ? ` ${task}` : ''}…`;
}
