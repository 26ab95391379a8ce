import type { Game } from '../../../core/game.ts';
import { apply } from './apply.ts';
import { check } from './check.ts';
import { start } from './deal.ts';
import { share } from './events.ts';
import { imagine } from './imagine.ts';
import { legal } from './legal.ts';
import { narrate } from './narrate.ts';
import { moveSchema, optionsSchema, setupSchema } from './schemas.ts';
import { clone, status } from './state.ts';
import { SEATS } from './terms.ts';
import type { Aquarius } from './types.ts';
import { reveal, snapshot, view } from './view.ts';

export const aquarius: Game<Aquarius> = {
  id: 'aquarius',
  title: 'Aquarius',
  revision: 1,
  seats: SEATS,
  schemas: { options: optionsSchema, setup: setupSchema, move: moveSchema },
  fitOptions(options, kept) {
    const first = kept.indexOf(options.longestHair ?? -1);
    return { ...options, longestHair: first < 0 ? null : first };
  },
  start,
  status,
  legal,
  check,
  apply,
  clone,
  snapshot,
  view,
  reveal,
  share,
  imagine,
  narrate,
};
