import './how-to-play.css';
import { capitalised } from '../../../core/naming.ts';
import { KINDS, type Kind, ROLES } from '../rules/terms.ts';
import cloister from './art/pictures/cloister.jpg';
import river from './art/pictures/river.jpg';
import road from './art/pictures/road.jpg';
import sea from './art/pictures/sea.jpg';
import town from './art/pictures/town.jpg';

const FEATURES: Record<Kind, [picture: string, scoring: string]> = {
  town: [town, '2 points a tile.'],
  sea: [
    sea,
    '2 points a port, or 1 if the sea is just two pyramids. A lighthouse marks each port: where the sea meets a town or takes in a river.',
  ],
  road: [road, '1 point a tile, but only 1 for a road of two. Villages and gates end a road.'],
  river: [river, '1 point a tile, over all its branches. It runs on through lakes.'],
  cloister: [cloister, '7 points, once all six cells beside it hold tiles.'],
};

export function HowToPlay() {
  return (
    <>
      <p>
        Together you build a world of cubes, and each of you claims parts of it. The highest score
        wins when the tiles run out.
      </p>
      <h3>Each turn: a tile, then perhaps a follower</h3>
      <p>
        Put the tile in the corner against the field, so that{' '}
        <strong>every face that touches matches</strong>: town to town, sea to sea, road to road,
        river to river and empty to empty. Touching 2, 3, 4, 5 or 6 faces earns 1, 2, 4, 8 or 16
        points at once.
      </p>
      <p>
        Then you may put a follower on a part of that tile, if nobody stands on the feature that it
        belongs to. A bright rim or ring marks a face that is still open. When none is left, the
        feature scores for whoever has the most followers on it, and they all go home.
      </p>
      {KINDS.map((kind) => (
        <figure key={kind} className="hb-example">
          <img src={FEATURES[kind][0]} alt="" width={280} height={180} />
          <figcaption>
            <strong>
              {capitalised(kind)}, for a {ROLES[kind]}.
            </strong>{' '}
            {FEATURES[kind][1]}
          </figcaption>
        </figure>
      ))}
      <p>
        At the end an unfinished feature scores half, rounded down, and a cloister 1 for itself and
        1 for each neighbour.
      </p>
      <h3>Placing a tile</h3>
      <p>
        Gold cubes mark the cells where it fits; the largest are the best, and a dark label is
        behind something. Pick one, tap the ghost to turn it, and press Place. Or switch on the hand
        to place by eye: drag the tile in the corner until its back suits a face of the field, then
        click the middle of that face.
      </p>
      <h3>Looking round</h3>
      <p>
        Drag to turn the field. The wheel, a pinch or <kbd>Ctrl</kbd> and a drag zoom; the right
        button or two fingers move it. Point at anything to see whose it is and what it is worth.
      </p>
      <h3>By keyboard</h3>
      <p>
        <kbd>N</kbd> and <kbd>P</kbd> step through the cells, best first. <kbd>R</kbd> turns the
        ghost, <kbd>Enter</kbd> places it and <kbd>Esc</kbd> goes back. <kbd>1</kbd>–<kbd>7</kbd>{' '}
        put a follower and <kbd>S</kbd> skips. The arrows turn the field, <kbd>+</kbd> and{' '}
        <kbd>−</kbd> zoom, and <kbd>A</kbd> shows all of it.
      </p>
    </>
  );
}
