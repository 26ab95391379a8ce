import './rulebook.css';
import type { ReactNode } from 'react';
import { range } from '../../../../core/lists.ts';
import { capitalised } from '../../../../core/naming.ts';
import { Figure } from '../../../../web/kit/figure.tsx';
import type { Chapter, Passage, Rulebook } from '../../../../web/kit/rulebook.ts';
import { FOLLOWERS, type Kind, ROLES, SEATS } from '../../rules/terms.ts';
import { Picture } from '../picture.tsx';
import { SCORING } from '../scoring-words.ts';
import { Star } from '../star.tsx';

const gist = (
  <>
    <p>
      Together you build a floating world out of cubes, and each of you claims parts of it.{' '}
      <strong>The highest score wins</strong> when the tiles run out.
    </p>
    <Figure wide picture={<Picture of="fit" />}>
      Four tiles. Road meets road, river meets river, and two pyramids have closed a small town.
    </Figure>
    <ol>
      <li>Add your tile on any side, above or below, so that the faces that touch match.</li>
      <li>You may put a follower on a town, sea, road, river or cloister of that tile.</li>
      <li>When that is completed, by anyone, you score it and get the follower back.</li>
    </ol>
    <p>You need not find the fit yourself: the table lights every place where the tile can go.</p>
  </>
);

const tiles: Chapter = {
  title: 'The tiles',
  passages: [
    {
      title: 'A tile is a cube',
      rules: ['HB-1', 'HB-2', 'HB-3', 'HB-8'],
      text: (
        <>
          <p>
            Each of its six faces shows a town, a sea, a road or a river, or is empty. Inside, these
            run together into <em>parts</em>, and a cloister may stand at the centre. There is no
            gravity: a tile’s six <em>neighbours</em> are beside, above and below it.
          </p>
          <Figure wide picture={<Picture of="start" />}>
            The starting tile has three parts: a road, a river and, on top, a pyramid of town. Its
            underside is empty.
          </Figure>
        </>
      ),
    },
    {
      title: 'The start',
      rules: ['HB-10', 'HB-11'],
      text: (
        <>
          <p>
            The <em>field</em> begins as that one tile. The host chooses how many more there are,
            one for each turn. They come at random, and everyone sees the one in play, but no later
            one. Players go in seat order.
          </p>
          <Figure
            wide
            picture={
              <div className="hb-line-up">
                {range(SEATS.max).map((seat) => (
                  <Star key={seat} seat={seat} />
                ))}
              </div>
            }
          >
            Each player has {FOLLOWERS.usual} followers of one colour, unless the host chooses
            another number.
          </Figure>
        </>
      ),
    },
  ],
};

const turn: Chapter = {
  title: 'Your turn',
  passages: [
    {
      title: 'A tile, then a follower',
      rules: ['HB-12'],
      text: (
        <p>
          First place your tile, or skip. Then you may put one follower on it. Last, whatever is now
          complete is scored, and the next player has their turn.
        </p>
      ),
    },
    {
      title: 'Placing the tile',
      rules: ['HB-9', 'HB-13', 'HB-14'],
      text: (
        <>
          <p>
            Choose any gap where your tile would lie face to face with another, however deep in the
            field it is. Each such place is a <em>cell</em>. Turn the tile any of its 24 ways.{' '}
            <strong>Every face that touches must match</strong>: town to town, sea to sea, road to
            road, river to river and empty to empty.
          </p>
          <p>Touching by an empty face alone is enough. A river face does not match a sea face.</p>
        </>
      ),
    },
    {
      title: 'The bonus for a snug fit',
      rules: ['HB-15'],
      text: (
        <>
          <p>A tile that touches several others scores at once. Empty faces count too.</p>
          <table>
            <tbody>
              <tr>
                <th scope="row">Faces touching</th>
                {[1, 2, 3, 4, 5, 6].map((faces) => (
                  <td key={faces}>{faces}</td>
                ))}
              </tr>
              <tr>
                <th scope="row">Points</th>
                {[0, 1, 2, 4, 8, 16].map((points) => (
                  <td key={points}>{points}</td>
                ))}
              </tr>
            </tbody>
          </table>
        </>
      ),
    },
    {
      title: 'Putting a follower',
      rules: ['HB-17', 'HB-18', 'HB-19'],
      text: (
        <>
          <p>
            Parts run on from tile to tile, and a whole town, sea, road or river is a{' '}
            <em>feature</em>. Your follower may claim one part of your new tile,{' '}
            <strong>if no follower stands anywhere on that feature</strong>, not even your own.
          </p>
          <p>
            You may take a feature that your tile has just completed, and score it at once.
            Otherwise the follower stays until it is complete, and never moves. With no follower at
            home, or no free part, your turn ends when the tile is placed. One that comes home in
            this turn can go out again in your next.
          </p>
        </>
      ),
    },
    {
      title: 'Skipping',
      rules: ['HB-16'],
      text: (
        <p>
          You may always give up your tile, and you must if it fits nowhere. It leaves the game, and
          you do not get another that turn.
        </p>
      ),
    },
  ],
};

function feature(kind: Kind, rules: string[], caption: string, text: ReactNode): Passage {
  return {
    title: `${capitalised(kind)}s, for ${kind === 'road' ? 'thieves' : `${ROLES[kind]}s`}`,
    rules: [SCORING[kind].rule, ...rules],
    text: (
      <>
        <p>
          <strong>{SCORING[kind].text}</strong>
        </p>
        <Figure wide picture={<Picture of={kind} />}>
          {caption}
        </Figure>
        {text}
      </>
    ),
  };
}

const scoring: Chapter = {
  title: 'Scoring',
  passages: [
    {
      title: 'When a feature is complete',
      rules: ['HB-20', 'HB-21', 'HB-30'],
      text: (
        <p>
          A bright rim or ring marks each face where a feature is still open. Once the last of them
          is covered, the feature is complete; a loop will do. It then scores for whoever holds it,
          no matter who completed it, and all its followers go home. Each tile that holds any of it
          counts once. With no follower, nobody scores.
        </p>
      ),
    },
    feature(
      'town',
      ['HB-4'],
      'This one has three tiles so far, and two faces still open.',
      <p>
        Towns and seas are made of pyramids, each with a face of the tile as its base. Two on faces
        that share an edge are joined. Two on opposite faces are separate, unless the tile’s centre
        or a third pyramid joins them.
      </p>,
    ),
    feature(
      'sea',
      ['HB-23', 'HB-24'],
      'A lighthouse marks each port. Size earns nothing.',
      <>
        <p>A sea has one port for each of these, finished or not, and whoever holds them:</p>
        <ul>
          <li>each side where one of its pyramids lies against a town’s, within one tile;</li>
          <li>each river mouth;</li>
          <li>each gulf, where rivers run into a sea at a tile’s centre, however many they are.</li>
        </ul>
      </>,
    ),
    feature(
      'road',
      ['HB-5'],
      'This one has three tiles so far, counting the village where it starts.',
      <p>
        A road ends at a town’s gate, at a dead end, or at the village where three or more roads
        meet. It runs on past a cloister, and roads and rivers never cut each other.
      </p>,
    ),
    feature(
      'river',
      ['HB-6'],
      'This one runs from a source through a lake to a sea, and one branch is open.',
      <p>
        A river ends only at a source or in a sea. Where three or more branches meet there is a
        lake, and they are all one river. A town does not stop it.
      </p>,
    ),
    feature(
      'cloister',
      ['HB-7'],
      'A lamp is lit for each neighbour. This one has two.',
      <p>A cloister stands at the centre of its tile, uses no face, and is a feature by itself.</p>,
    ),
    {
      title: 'Sharing a feature',
      rules: ['HB-29'],
      text: (
        <>
          <p>
            You cannot add a follower to a feature that has one, but two claimed features can grow
            together. All the points then go to whoever has more followers there than anyone else.
            Players who tie for that get the full points each.
          </p>
          <Figure wide picture={<Picture of="shared" />}>
            Two thieves against one: red will score this road, and purple nothing.
          </Figure>
        </>
      ),
    },
  ],
};

const end: Chapter = {
  title: 'The end',
  passages: [
    {
      title: 'Final scoring',
      rules: ['HB-31', 'HB-32'],
      text: (
        <>
          <p>
            The game ends after the turn of the last tile. Followers on unfinished features then
            score too:
          </p>
          <ul>
            <li>a cloister scores 1 point, and 1 more for each neighbour;</li>
            <li>any other scores half of its usual points so far, rounded down.</li>
          </ul>
          <p>The highest score wins, and a tie is shared.</p>
        </>
      ),
    },
  ],
};

const table: Chapter = {
  title: 'At the table',
  passages: [
    {
      title: 'Picking a cell',
      rules: [],
      text: (
        <>
          <p>
            Gold cubes mark the cells where your tile fits. The largest are the best, and a label
            gives the points to be had now; a dark label is behind something. Pick one, tap the
            ghost of the tile to turn it, and press Place. Then tap a blue ball to put a follower.
            The list of placements has the same cells in words.
          </p>
          <p>
            To find the fit yourself, switch on the hand: drag the tile in the corner until its back
            suits a face of the field, then tap the middle of that face.
          </p>
        </>
      ),
    },
    {
      title: 'Looking round',
      rules: [],
      text: (
        <p>
          Drag to turn the field. A pinch or the wheel zooms, and two fingers or the right button
          move it. Tap anything on the field to see whose it is and what it is worth, and the tile
          in the corner to have its parts explained. See inside, the button with the layers, spreads
          the tiles apart or cuts the field open.
        </p>
      ),
    },
    {
      title: 'By keyboard',
      rules: [],
      text: (
        <p>
          <kbd>N</kbd> and <kbd>P</kbd> go to the next and the previous cell, starting with the
          best. <kbd>R</kbd> turns the ghost, <kbd>Enter</kbd> places it and <kbd>Esc</kbd> goes
          back. <kbd>1</kbd>–<kbd>7</kbd> put a follower and <kbd>S</kbd> skips. The arrows turn the
          field, <kbd>+</kbd> and <kbd>−</kbd> zoom, and <kbd>A</kbd> shows all of it.
        </p>
      ),
    },
  ],
};

export const rulebook: Rulebook = { gist, chapters: [tiles, turn, scoring, end, table] };
