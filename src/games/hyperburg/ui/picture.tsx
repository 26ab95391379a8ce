import './picture.css';
import cloister from './art/pictures/cloister.jpg';
import fit from './art/pictures/fit.jpg';
import river from './art/pictures/river.jpg';
import road from './art/pictures/road.jpg';
import sea from './art/pictures/sea.jpg';
import shared from './art/pictures/shared.jpg';
import start from './art/pictures/start.jpg';
import town from './art/pictures/town.jpg';

const PICTURES = { town, sea, road, river, cloister, start, fit, shared };

/** A few tiles as the table draws them, without the cost of drawing. A caption says what they are. */
export function Picture({ of }: { of: keyof typeof PICTURES }) {
  return <img className="hb-picture" src={PICTURES[of]} alt="" width={280} height={180} />;
}
