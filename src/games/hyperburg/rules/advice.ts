import { best } from '../../../core/lists.ts';
import { isBare } from './demand.ts';
import { isComplete, isFree, type Measure } from './features.ts';
import type { Site } from './legal.ts';
import { type Prospect, Surroundings } from './preview.ts';
import { bonusFor, finalPoints, fullPoints, holders } from './scoring.ts';
import { mover, type State } from './state.ts';
import type { Tile } from './tile.ts';

/** How the choices of the seat to act compare, one move ahead. The page and the bot both ask. */

export interface Appraisal {
  rot: number;
  /** What the mover can score this turn, with a follower on the best free feature it completes. */
  points: number;
  /** A rough measure of all that it does for the mover and against the others, in points. */
  worth: number;
}

/** The odds of completing a feature fall by this for each open face; a cloister takes any tile. */
const ODDS_A_FACE = 0.7;
const ODDS_A_NEIGHBOUR = 0.85;
/** What a follower is worth back in the supply. */
const FOLLOWER_WORTH = 1.5;
/** With fewer turns left than this, hopes fade and followers are no longer worth keeping. */
const HORIZON = 8;

const timeLeft = ({ pile, players }: State) => Math.min(1, pile.length / players.length / HORIZON);

/** What a feature is likely to bring its holder, the follower's return included. */
function promise(feature: Measure, time: number): number {
  const completed = fullPoints(feature) + FOLLOWER_WORTH * time;
  if (isComplete(feature)) return completed;
  const cloister = feature.kind === 'cloister';
  const odds = time * (cloister ? ODDS_A_NEIGHBOUR : ODDS_A_FACE) ** feature.open;
  const growth = cloister ? 0 : feature.open;
  return odds * (completed + growth) + (1 - odds) * finalPoints(feature);
}

/** What a held feature means to the mover: a rival's gain is a loss, shared among the rivals. */
function stake(state: State, feature: Measure): number {
  if (isFree(feature)) return 0;
  let share = 0;
  for (const seat of holders(feature)) {
    share += seat === state.turn ? 1 : -1 / (state.players.length - 1);
  }
  return share * promise(feature, timeLeft(state));
}

/** What the mover gains by putting a follower on a free feature. The last ones are dearest. */
export function claimWorth(state: State, feature: Measure): number {
  if (isComplete(feature)) return fullPoints(feature);
  const time = timeLeft(state);
  return promise(feature, time) - time * FOLLOWER_WORTH * (1 + 2 / mover(state).supply);
}

export function appraise(state: State, site: Site, rot: number, prospects: Prospect[]): Appraisal {
  const canClaim = mover(state).supply > 0;
  let points = bonusFor(site.demand);
  let worth = points;
  let [claimPoints, claim] = [0, 0];
  for (const prospect of prospects) {
    const scored = isComplete(prospect) ? fullPoints(prospect) : 0;
    if (!isFree(prospect)) {
      worth += stake(state, prospect);
      for (const joined of prospect.joins) worth -= stake(state, joined);
      if (holders(prospect).includes(state.turn)) points += scored;
    } else if (canClaim && prospect.parts.length > 0) {
      claimPoints = Math.max(claimPoints, scored);
      claim = Math.max(claim, claimWorth(state, prospect));
    }
  }
  return { rot, points: points + claimPoints, worth: worth + claim };
}

/** The best rotation at a site, by `merit`. Where only empty faces meet, all are as good. */
export function bestAt(
  state: State,
  tile: Tile,
  site: Site,
  merit: (appraisal: Appraisal) => number,
): Appraisal {
  const around = new Surroundings(state.field, site.at);
  const rots = isBare(site.demand) ? site.rots.slice(0, 1) : site.rots;
  return best(
    rots.map((rot) => appraise(state, site, rot, around.foresee(tile.turned(rot)))),
    merit,
  );
}
