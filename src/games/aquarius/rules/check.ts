import { type Refusal, refusal } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { actionOf, WILD } from './deck.ts';
import { type Laid, type Layout, SIDES, sameSpot } from './layout.ts';
import { hasPlay } from './legal.ts';
import { ringSize } from './ring.ts';
import type { Move, MoveOf, Play } from './schemas.ts';
import type { State } from './state.ts';
import { ACTION_NAMES } from './terms.ts';

type Verdict = Refusal | undefined;

function checkSpot(layout: Layout, laid: Laid, connectionRule: string): Verdict {
  if (layout.at(laid)) return refusal('AQ-6', 'That cell already holds a card.');
  if (layout.connects(laid)) return undefined;
  return SIDES.some((_, side) => layout.beside(laid, side))
    ? refusal(connectionRule, 'The card must touch a panel of the same element.')
    : refusal(connectionRule, 'The card must lie side by side with a card on the table.');
}

function checkPlace(layout: Layout, move: MoveOf<'place'>): Verdict {
  if (layout.size > 0) return checkSpot(layout, move, 'AQ-7');
  if (move.x === 0 && move.y === 0) return undefined;
  return refusal('AQ-8', 'On an empty table the card goes in the middle, at (0, 0).');
}

function checkMoveCard(layout: Layout, { target, x, y, turned }: MoveOf<'move'>): Verdict {
  const from = layout.find(target);
  const to = { card: target, x, y, turned };
  if (!from) return refusal('AQ-18', 'Only a card on the table can be moved.');
  if (layout.size === 1) return refusal('AQ-18', 'The only card on the table cannot be moved.');
  if (sameSpot(from, to)) return refusal('AQ-18', 'A moved card may not end as it began.');
  return checkSpot(layout.without(target), to, 'AQ-18');
}

/** Whether the card is in the hand, and of the kind that the move takes. */
function checkCard(state: State, { seat, type, card }: Play): Verdict {
  if (!at(state.hands, seat).includes(card))
    return refusal('AQ-5', 'That card is not in your hand.');
  const action = actionOf(card);
  if (type === 'place') {
    return (
      action && refusal('AQ-12', 'An action is carried out and discarded, not laid on the table.')
    );
  }
  if (action === type) return undefined;
  if (card === WILD)
    return refusal('AQ-10', 'The wild is laid on the table; it is never an action.');
  return refusal('AQ-12', `That card is not ${ACTION_NAMES[type]}.`);
}

function checkEffect({ layout, hands, options }: State, move: Play): Verdict {
  const isOther = (place: number, places: number) =>
    place !== move.seat && place >= 0 && place < places;
  switch (move.type) {
    case 'place':
      return checkPlace(layout, move);
    case 'trade-hands':
      if (isOther(move.with, hands.length)) return undefined;
      return refusal('AQ-13', 'Hands are traded with another player.');
    case 'trade-goals':
      if (isOther(move.with, ringSize(options, hands.length))) return undefined;
      return refusal(
        'AQ-15',
        `Goals are traded with another player${options.spareGoals ? ' or a spare' : ''}.`,
      );
    case 'zap':
      if (layout.find(move.target)) return undefined;
      return refusal('AQ-17', 'Only a card on the table can be zapped.');
    case 'move':
      return checkMoveCard(layout, move);
    case 'shuffle-hands':
    case 'rotate-goals':
      return undefined;
  }
}

export function check(state: State, move: Move): Verdict {
  if (state.result) {
    return refusal(state.result.ending === 'chain' ? 'AQ-21' : 'AQ-25', 'The game is over.');
  }
  if (move.seat !== state.turn) return refusal('AQ-5', 'It is not your turn.');
  if (move.type !== 'pass') return checkCard(state, move) ?? checkEffect(state, move);
  if (hasPlay(state, move.seat))
    return refusal('AQ-11', 'You may pass only when you can play no card.');
  return undefined;
}
