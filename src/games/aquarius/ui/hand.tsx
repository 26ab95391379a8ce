import './hand.css';
import clsx from 'clsx';
import { Eye, EyeOff } from 'lucide-react';
import type { CardId } from '../rules/deck.ts';
import type { Element } from '../rules/terms.ts';
import { CardBack, GoalFace } from './art/goal-face.tsx';
import { Card, spokenCard } from './card.tsx';
import { useDrag } from './use-drag.ts';
import type { Turn } from './use-turn.ts';

/** The viewer's goal; `null` while it is covered. */
export function MyGoal({ goal, onFlip }: { goal: Element | null; onFlip(): void }) {
  return (
    <button
      type="button"
      className="aq-my-goal"
      aria-label={goal ? `Your goal is ${goal}. Cover it` : 'Show your goal'}
      onClick={onFlip}
    >
      <span key={goal} className="face">
        {goal ? <GoalFace element={goal} /> : <CardBack />}
      </span>
      <small>{goal ? <EyeOff size={13} /> : <Eye size={13} />} Your goal</small>
    </button>
  );
}

interface Props {
  cards: CardId[];
  /** The cards just drawn. */
  drawn: CardId[];
  turn: Turn;
}

export function Hand({ cards, drawn, turn }: Props) {
  const { carried, handlers, endsDrag } = useDrag(turn);
  const { legal, draft, shown } = turn;
  const acting = legal.length > 0;
  return (
    <ul className="aq-hand" aria-label="Your hand">
      {cards.map((card) => {
        const picked = card === draft.card;
        const turned = picked && !draft.target && shown.turned;
        const stuck = acting && !legal.some((move) => 'card' in move && move.card === card);
        return (
          <li key={card} data-anchor={`held ${card}`}>
            <button
              type="button"
              className={clsx('aq-held', { picked, stuck, turned })}
              data-card={card}
              aria-label={`${spokenCard(card, turned)}${stuck ? ', cannot be played' : ''}`}
              aria-pressed={picked}
              disabled={!acting}
              onClick={({ detail }) => (endsDrag() && detail > 0) || turn.pick(card)}
              {...handlers(card)}
            >
              <Card card={card} turned={turned} />
              {drawn.includes(card) && <span className="badge">new</span>}
            </button>
          </li>
        );
      })}
      {cards.length === 0 && <li className="none muted">Your hand is empty.</li>}
      {carried && !shown.cell && (
        <li className="aq-carried" style={{ left: carried.x, top: carried.y }}>
          <Card card={carried.card} turned={shown.turned} />
        </li>
      )}
    </ul>
  );
}
