import { Figure } from '../../../../web/kit/figure.tsx';
import type { Chapter, Rulebook } from '../../../../web/kit/rulebook.ts';
import { ArtDefinitions } from '../art/textures.tsx';
import { actionPassage, Cards, Chain, Goals, Laying } from './examples.tsx';

const SEVEN_WATERS = [
  ['cols-ew', 'whole-w1', 'rows-fw', 'rows-sw'],
  ['cols-aw', 'rows-aw turned', 'fall-fw turned'],
];

const gist = (
  <>
    <ArtDefinitions />
    <p>
      You hold a secret goal: one of five elements. You win the moment that{' '}
      <strong>seven panels of it are joined</strong> on the table, whoever lays the last.
    </p>
    <Figure wide picture={<Chain rows={SEVEN_WATERS} element="water" />}>
      Seven water panels in one chain. Whoever holds the water goal has won.
    </Figure>
    <ol>
      <li>On your turn a card is drawn for you. Then you play one.</li>
      <li>Lay it like a domino: one of its panels must touch the same element.</li>
      <li>Or play an action card, to swap goals or hands, or to take a chain apart.</li>
    </ol>
    <p>Do not be too plain about your goal: the others can block it, or take it from you.</p>
  </>
);

const start: Chapter = {
  title: 'The start',
  passages: [
    {
      title: 'The cards',
      rules: ['AQ-1'],
      text: (
        <>
          <p>
            Most cards show elements: one that fills the card, or two or four different ones. Each
            such area is a <em>panel</em>. The deck has 55 element cards, one wild and 18 actions.
          </p>
          <Cards cards={['whole-f1', 'rows-aw', 'fall-es', 'quad-swae', 'wild']} />
        </>
      ),
    },
    {
      title: 'Your goal',
      rules: ['AQ-2'],
      text: (
        <>
          <p>Each player is dealt one of the five goals, and keeps it secret.</p>
          <Goals />
          <p>
            Goals that nobody was dealt are <em>spares</em>, and stay face down. They take no part,
            unless the host has let Trade Goals and Rotate Goals reach them.
          </p>
        </>
      ),
    },
    {
      title: 'The deal',
      rules: ['AQ-3', 'AQ-4'],
      text: (
        <p>
          Everyone gets three cards, and one more is turned up to start the table. An action will
          not do for that: it is tucked back halfway down the deck, and another card is turned up.
          If the host has said who has the longest hair, they go first; otherwise chance decides.
          Turns go clockwise.
        </p>
      ),
    },
  ],
};

const turn: Chapter = {
  title: 'Your turn',
  passages: [
    {
      title: 'Draw one, play one',
      rules: ['AQ-5'],
      text: (
        <p>
          Your turn starts with a new card from the deck. Then play one card from your hand: lay it
          on the table or, if it is an action, carry it out. Nobody plays out of turn, and a hand
          may be of any size.
        </p>
      ),
    },
    {
      title: 'Laying a card',
      rules: ['AQ-6', 'AQ-7', 'AQ-8'],
      text: (
        <>
          <p>
            A card goes in an empty place beside another, so that{' '}
            <strong>at least one panel touches the same element</strong> along an edge. The rest
            need not match. It may be turned upside down, but never sideways.
          </p>
          <Laying rows={[['rows-ef', 'rows-fw']]}>The two fires meet only at a corner.</Laying>
          <Laying rows={[['rows-ef', 'rows-fw turned']]}>
            The same card, turned round. Earth against water does no harm.
          </Laying>
          <p>If the table is ever empty, any card but an action goes in the middle.</p>
        </>
      ),
    },
    {
      title: 'Bonus cards',
      rules: ['AQ-9'],
      text: (
        <>
          <p>
            Connect two different elements with one card, and you draw an extra card. Three elements
            earn two cards, and four earn three. You keep them for later turns, or you may decline
            them all.
          </p>
          <Laying rows={[['rows-ef', 'quad-esaf']]}>
            They may be on one neighbour or on several. An element that connects twice counts once.
          </Laying>
        </>
      ),
    },
    {
      title: 'The wild',
      rules: ['AQ-10'],
      text: (
        <>
          <p>
            The wild is a single panel that stands for all five elements, and so fits beside
            anything. It is laid like an element card, and cannot serve as an action. Laying it
            earns no bonus, and a connection to it does not count towards one.
          </p>
          <Figure wide picture={<Chain rows={[['cols-af', 'wild', 'cols-fw']]} element="fire" />}>
            A fire chain of three. The wild counts in the other elements’ chains too.
          </Figure>
        </>
      ),
    },
    {
      title: 'Passing',
      rules: ['AQ-11'],
      text: (
        <p>
          You pass only when none of your cards can be played, and you keep the card that you drew.
          If any can be played, you must play, even when it does you no good.
        </p>
      ),
    },
  ],
};

const actions: Chapter = {
  title: 'Actions',
  passages: [
    {
      title: 'Playing an action',
      rules: ['AQ-12'],
      text: (
        <p>
          An action is your whole turn. Do all that it says, and the card is then out of the game;
          it is never laid on the table. The deck holds three of each. Zap and Move can be played
          only if there is a card to take or to move, and the rest in any of your turns.
        </p>
      ),
    },
    actionPassage('trade-hands', 'Either hand may be empty.'),
    actionPassage('shuffle-hands', 'A large hand shrinks, and a small one grows.'),
    actionPassage('trade-goals', 'If spares are in play, you may take one of those instead.'),
    actionPassage('rotate-goals', 'If spares are in play, they sit in the ring like players.'),
    actionPassage('zap', 'It may be the wild, or the only card there. You can lay it again later.'),
    actionPassage(
      'move',
      'Turning it round where it lies will do, if it then connects; putting it back unchanged will not. It earns no bonus, and there must be a second card for it to connect to.',
    ),
    {
      title: 'Cards that are cut off',
      rules: ['AQ-19'],
      text: (
        <p>
          Zap and Move can split the table. What is cut off stays where it is, still counts, and can
          be built on.
        </p>
      ),
    },
  ],
};

const winning: Chapter = {
  title: 'Winning',
  passages: [
    {
      title: 'A chain of seven',
      rules: ['AQ-20', 'AQ-21'],
      text: (
        <>
          <p>
            Panels of one element that connect make a <em>chain</em>. It may bend, branch or loop,
            and every panel counts one, large or small. Separate chains are not added up.
          </p>
          <Figure
            wide
            picture={
              <Chain
                rows={[['whole-e1', 'rows-ef', 'quad-efsw', 'rise-ef turned']]}
                element="earth"
              />
            }
          >
            An earth chain of three. The earth on the last card is not joined to it.
          </Figure>
          <p>
            The chains are counted after every move. If your goal’s has reached seven, you have won
            and the game is over, even if a rival laid the last panel or has only just passed you
            that goal.
          </p>
        </>
      ),
    },
    {
      title: 'Two at once, or nobody’s',
      rules: ['AQ-22', 'AQ-23'],
      text: (
        <p>
          If one move brings several players to seven, the one who made it wins alone if they are
          among them; otherwise they share the win. A chain of seven for a spare goal ends nothing,
          until a player gets that goal.
        </p>
      ),
    },
    {
      title: 'When the cards run out',
      rules: ['AQ-24', 'AQ-25'],
      text: (
        <p>
          After the deck’s last card nothing more is drawn, even for a bonus, and you play from what
          you hold. When nobody can play any more, compare the chains of the players’ goals: the
          longest wins, and a tie is shared.
        </p>
      ),
    },
  ],
};

const table: Chapter = {
  title: 'At the table',
  passages: [
    {
      title: 'Playing a card',
      rules: [],
      text: (
        <>
          <p>
            Tap a card in your hand, and the places where it fits light up. Tap one to see what it
            would do, then press Place. Nothing is played until you do.
          </p>
          <p>
            Tap your goal, a player, a pile or a card on the table to have it explained, and a card
            in your hand while you wait. Tap an element’s count to see its longest chain. The eye
            under your goal covers it.
          </p>
        </>
      ),
    },
    {
      title: 'What you know',
      rules: ['AQ-26', 'AQ-27'],
      text: (
        <p>
          Only hands, goals and the deck’s order are secret. The table remembers for you where each
          goal that you have held has gone. It also follows zapped cards and those that you traded
          away, until they are played or, with three or more players, hands are shuffled. At the end
          everything is shown.
        </p>
      ),
    },
    {
      title: 'By keyboard',
      rules: [],
      text: (
        <p>
          <kbd>1</kbd>–<kbd>9</kbd> choose a card, the arrows move between places, <kbd>R</kbd>{' '}
          turns the card, <kbd>Enter</kbd> chooses a place and then confirms it, and <kbd>Esc</kbd>{' '}
          goes back. <kbd>Tab</kbd> reaches everything else.
        </p>
      ),
    },
  ],
};

export const rulebook: Rulebook = { gist, chapters: [start, turn, actions, winning, table] };
