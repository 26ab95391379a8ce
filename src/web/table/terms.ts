import { lengthInWords } from '../evening/time.ts';
import { seatName } from '../seats.tsx';
import type { Scene } from './scene.ts';

/** What the host chose, for those who did not. */
export function termsInWords({ ui, summary }: Scene): string {
  const { options, seats, hints, clock, dealKnown } = summary;
  return [
    ...ui.describeOptions(options, seats.map(seatName)),
    hints && 'Hints are allowed.',
    clock && `A turn may take ${lengthInWords(clock.seconds)}; then a bot makes that move.`,
    dealKnown && 'It plays on from a record, so its deal may be known.',
  ]
    .filter(Boolean)
    .join(' ');
}
