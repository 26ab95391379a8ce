import { useMemo, useState } from 'react';
import type { Refusal } from '../../../core/game.ts';
import type { TableProps } from '../../../web/kit/game-ui.ts';
import type { CardId } from '../rules/deck.ts';
import { aquarius } from '../rules/index.ts';
import type { Move, Play } from '../rules/schemas.ts';
import type { Aquarius } from '../rules/types.ts';
import {
  type Aim,
  aimed,
  type Draft,
  draftOf,
  moveOf,
  NO_DRAFT,
  openPlays,
  sameCell,
  stepBack,
  turnedOver,
} from './draft.ts';
import { outlook, type Preview, previewOf } from './preview.ts';

/** The viewer's turn, as every part of the table sees and steers it. */
export interface Turn {
  /** Empty unless the viewer is to act. */
  legal: Move[];
  /** What the player has chosen. */
  draft: Draft;
  /** The draft, aimed where the pointer or the focus rests if no place is chosen yet. */
  shown: Draft;
  plays: Play[];
  /** What `shown` would do, or why it may not. */
  preview?: Preview;
  refusal?: Refusal;
  /** Set once the draft is a legal move. */
  confirm?: () => void;
  previewAt(aim: Aim): Preview | undefined;
  outlook(preview: Preview): string;
  /** Picks a card up, or puts it back. */
  pick(card: CardId): void;
  point(aim: Aim | undefined): void;
  choose(aim: Aim): void;
  /** Chooses a place; on the place already chosen, it confirms. */
  press(aim: Aim): void;
  /** Likewise for a way to play an action. */
  select(choice: Play): void;
  turnOver(): void;
  declineBonus(decline: boolean): void;
  back(): void;
  play(move: Move): void;
}

function isChosen(draft: Draft, aim: Aim): boolean {
  return 'laid' in aim
    ? aim.laid.card === draft.target
    : !!draft.cell && sameCell(draft.cell, aim.cell);
}

export function useTurn(props: TableProps<Aquarius>): Turn {
  const { sight, names, last, play, suggestion, watching } = props;
  const { imagined, viewer, view } = sight;
  const acting = !watching && viewer !== null && viewer === view.toAct;
  const legal = useMemo(() => (acting ? aquarius.legal(imagined) : []), [acting, imagined]);

  // A draft lasts for one turn, and outlives a reconnection within it.
  const moment = `${last.index}/${viewer}`;
  const [held, hold] = useState<{ moment: string; suggestion?: Move[]; draft: Draft; aim?: Aim }>();
  const { draft, aim } =
    held?.moment === moment && held.suggestion === suggestion
      ? held
      : { draft: draftOf(suggestion?.[0], legal), aim: undefined };
  const set = (next: Draft, nextAim?: Aim) =>
    play && hold({ moment, suggestion, draft: next, aim: nextAim });

  function judge(judged: Draft): Pick<Turn, 'preview' | 'refusal'> {
    const move = moveOf(judged, imagined.turn);
    const refusal = move && aquarius.check(imagined, move);
    return move && !refusal ? { preview: previewOf(imagined, move, view) } : { refusal };
  }

  const move = draft.choice ?? moveOf(draft, imagined.turn);
  const pointed = aim && !move ? aimed(draft, aim, legal) : draft;
  const shown = moveOf(pointed, imagined.turn) ? pointed : draft;
  const { preview, refusal } = judge(shown);
  const confirm = move && !refusal && play ? () => play(move) : undefined;
  const choose = (place: Aim) => set(aimed(draft, place, legal));

  return {
    legal,
    draft,
    shown,
    plays: openPlays(draft, legal),
    preview,
    refusal,
    confirm,
    previewAt: (place) => judge(aimed(draft, place, legal)).preview,
    outlook: (seen) => outlook(seen, names),
    pick: (card) => set(card === draft.card ? NO_DRAFT : { ...NO_DRAFT, card }),
    select: (choice) =>
      confirm && choice === draft.choice ? confirm() : set({ ...draft, choice }),
    point: (place) => set(draft, place),
    choose,
    press: (place) => (confirm && isChosen(draft, place) ? confirm() : choose(place)),
    turnOver: () => set(turnedOver({ ...draft, turned: shown.turned }), aim),
    declineBonus: (decline) => set({ ...draft, declineBonus: decline }),
    back: () => set(stepBack(draft)),
    play: (chosen) => play?.(chosen),
  };
}
