import type { Event } from '../rules/events.ts';

/** More would cover the field on a phone. */
const SCORES_TOLD = 2;

const bringsPoints = (event: Event) =>
  event.type === 'scored' || (event.type === 'placed' && event.bonus > 0);

/** What to tell over the field: the latest points of those the viewer sat out, or else the last move. */
export function newsOf(last: Event[], meanwhile: Event[]): Event[] {
  const ended = last.filter(({ type }) => type === 'ended');
  if (ended.length > 0) return ended;
  const scores = meanwhile.filter(bringsPoints).slice(-SCORES_TOLD);
  return scores.length > 0 ? scores : last;
}
