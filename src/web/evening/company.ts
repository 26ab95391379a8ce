import type { Seat } from '../../core/game.ts';
import type { Level } from '../../core/levels.ts';
import { type Naming, naming } from '../../core/naming.ts';
import { seatName } from '../seats.tsx';
import { recall } from '../storage.ts';
import type { Scene } from '../table/scene.ts';

/** Who is at a table, as this browser sees it. */

/** The bot that plays for a person who has gone. */
export const STAND_IN: Level = 'normal';

export function namesAt({ summary, held }: Scene): Naming {
  const [only = null] = held.size === 1 ? held.keys() : [];
  return naming(summary.seats.map(seatName), only);
}

/** The seats of people, whether they are away or not. */
export function people({ summary }: Scene): Seat[] {
  return summary.seats.flatMap((one, seat) =>
    'name' in one && (one.away || !one.bot) ? seat : [],
  );
}

export function isAway({ summary }: Scene, seat: Seat): boolean {
  return 'away' in (summary.seats[seat] ?? {});
}

/** The seats of the people who have not left a bot to play for them. */
export const inPerson = (scene: Scene): Seat[] =>
  people(scene).filter((seat) => !isAway(scene, seat));

/** The seats that this browser holds and plays itself. */
export const playedHere = (scene: Scene): Seat[] =>
  [...scene.held.keys()].filter((seat) => !isAway(scene, seat));

export const hasFriendsElsewhere = (scene: Scene): boolean =>
  people(scene).some((seat) => !scene.held.has(seat));

export const hostToken = ({ host, summary }: Scene): string | undefined =>
  host ? recall(summary.id)?.hostToken : undefined;

/** The token with a say over `seat`: its own, or else the host's. */
export const tokenOver = (scene: Scene, seat: Seat): string | undefined =>
  scene.held.get(seat) ?? hostToken(scene);

/** The token that this browser speaks with: on a shared screen, that of the seat to act. */
export function ownToken(scene: Scene): string | undefined {
  const [first] = scene.held.values();
  return scene.held.get(scene.summary.toAct ?? -1) ?? first ?? hostToken(scene);
}
