import './how-to-play.css';
import type { CardId } from '../rules/deck.ts';
import { ACTIONS, ELEMENTS } from '../rules/terms.ts';
import { ActionFace } from './art/action-face.tsx';
import { GoalFace } from './art/goal-face.tsx';
import { ArtDefinitions } from './art/textures.tsx';
import { Card } from './card.tsx';

function Example({ cards, children }: { cards: CardId[]; children: string }) {
  return (
    <figure className="aq-example">
      <div>
        {cards.map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function HowToPlay() {
  return (
    <>
      <ArtDefinitions />
      <p>
        You hold a secret goal: one of five elements. You win the moment that{' '}
        <strong>seven panels</strong> of it are joined in one chain, whoever lays the last.
      </p>
      <div className="aq-goal-row">
        {ELEMENTS.map((element) => (
          <GoalFace key={element} element={element} />
        ))}
      </div>
      <h3>Each turn: draw one, play one</h3>
      <Example cards={['cols-af', 'rows-fw']}>
        Lay a card so that at least one panel touches a panel of the same element. The rest need not
        match, and the card may lie either way up.
      </Example>
      <Example cards={['rows-ef', 'quad-esaf']}>
        Connect two different elements at once and you draw a bonus card; three earn two, and four
        earn three.
      </Example>
      <Example cards={['wild', 'fall-sw']}>
        The wild is every element at once and counts in every chain that touches it. It earns no
        bonus, and a connection to it does not count towards one.
      </Example>
      <h3>Or play an action</h3>
      <div className="aq-action-row">
        {ACTIONS.map((action) => (
          <ActionFace key={action} action={action} />
        ))}
      </div>
      <p>
        Trade Hands and Trade Goals swap with a player of your choice. Shuffle Hands deals all hands
        out again, and Rotate Goals passes each goal to a neighbour. Zap takes a card from the table
        into your hand; Move puts one somewhere else that it connects.
      </p>
      <p>
        You may pass only if you can play nothing. If the cards run out, the goal with the longest
        chain wins.
      </p>
      <h3>By keyboard</h3>
      <p>
        <kbd>1</kbd>–<kbd>9</kbd> choose a card, the arrows move between places, <kbd>R</kbd> turns
        the card, <kbd>Enter</kbd> chooses a place and then confirms it, and <kbd>Esc</kbd> goes
        back.
      </p>
    </>
  );
}
