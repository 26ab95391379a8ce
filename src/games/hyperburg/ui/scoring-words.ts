import type { Kind } from '../rules/terms.ts';

/** How each kind of feature scores, in a line, and the rule that says so. */
export const SCORING: Record<Kind, { text: string; rule: string }> = {
  town: { rule: 'HB-22', text: 'A town scores 2 points a tile.' },
  sea: { rule: 'HB-25', text: 'A sea scores 2 points a port, or 1 if it is just two pyramids.' },
  road: { rule: 'HB-26', text: 'Each tile of a road is 1 point. A two-tile road gets just 1.' },
  river: { rule: 'HB-27', text: 'Each tile of a river is 1 point, branches included.' },
  cloister: { rule: 'HB-28', text: 'A cloister scores 7 points once it has all six neighbours.' },
};
