import { type Chance, shuffled } from '../../../core/chance.ts';
import { at } from '../../../core/lists.ts';
import { stateFrom } from './deal.ts';
import { DECK } from './deck.ts';
import type { State } from './state.ts';
import { ELEMENTS } from './terms.ts';
import type { View } from './view.ts';

export function imagine(view: View, chance: Chance): State {
  const { seat, table, discard, ending, winners } = view;
  const known = [...view.hands.flat(), ...view.goals.filter((goal) => goal !== null)];
  const seen = new Set([...known, ...discard, ...table.map(({ card }) => card)]);
  const unseen = <Secret extends string>(all: readonly Secret[]) =>
    shuffled(
      chance,
      all.filter((secret) => !seen.has(secret)),
    );

  const unseenGoals = unseen(ELEMENTS);
  const goals = view.goals.map((goal) => goal ?? at(unseenGoals.splice(0, 1), 0));
  const unseenCards = unseen(DECK);
  const hands = view.hands.map((hand, holder) => [
    ...hand,
    ...unseenCards.splice(0, at(view.handCounts, holder) - hand.length),
  ]);
  // A set-up position may have left cards out of the game, so some unseen ones can remain.
  const deck = unseenCards.slice(0, view.deckCount);
  const toAct = view.toAct ?? view.log.at(-1)?.seat ?? 0;

  const state = stateFrom(
    { toAct, goals, hands, table, deck, discard },
    { options: view.options, shuffles: [], chance: chance.clone() },
  );
  state.log = [...view.log];
  state.result = ending && { ending, winners: [...winners] };
  if (seat !== null) for (const secret of known) state.memory.show(seat, secret);
  return state;
}
