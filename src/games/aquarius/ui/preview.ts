import { capitalised, counted, listed } from '../../../core/naming.ts';
import { chainLengths } from '../rules/chains.ts';
import { type Connection, connections } from '../rules/connections.ts';
import { aquarius } from '../rules/index.ts';
import type { Layout } from '../rules/layout.ts';
import type { Play } from '../rules/schemas.ts';
import type { State } from '../rules/state.ts';
import { ELEMENTS, type Element, WINNING_CHAIN } from '../rules/terms.ts';

/** What a move on the board would do. Nothing here depends on the imagined state's guesses. */
export interface Preview {
  layout: Layout;
  chains: Record<Element, number>;
  /** The elements whose longest chain changes. */
  changed: Element[];
  connections: Connection[];
  /** The bonus cards on offer. */
  bonus: number;
  wins: boolean;
}

export function previewOf(imagined: State, play: Play): Preview {
  const state = aquarius.clone(imagined);
  const { events } = aquarius.apply(state, play.type === 'place' ? { ...play, bonus: true } : play);
  const { layout, result } = state;
  const [before, chains] = [chainLengths(imagined.layout), chainLengths(layout)];
  const laid = 'x' in play ? layout.at(play) : undefined;
  const draw = events.filter((event) => event.type === 'drew').find(({ bonus }) => bonus);
  return {
    layout,
    chains,
    changed: ELEMENTS.filter((element) => chains[element] !== before[element]),
    connections: laid ? connections(layout, laid) : [],
    bonus: draw?.count ?? 0,
    wins: result?.ending === 'chain' && result.winners.includes(play.seat),
  };
}

/** What a preview does to the chains, in a few words. */
export function outlook({ chains, changed, wins }: Preview): string {
  if (wins) return 'This wins you the game!';
  const complete = changed.filter((element) => chains[element] >= WINNING_CHAIN);
  if (complete.length > 0) return `Careful: whoever holds ${complete.join(' or ')} would win.`;
  if (changed.length === 0) return 'No longest chain changes.';
  return `${capitalised(listed(changed.map((element) => `${element} goes to ${chains[element]}`)))}.`;
}

export const bonusCards = ({ bonus }: Preview): string => counted(bonus, 'bonus card');
