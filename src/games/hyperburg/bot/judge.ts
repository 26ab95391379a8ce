import type { Seat } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { across, type Demand, demanded } from '../rules/demand.ts';
import { type Feature, isComplete, isFree, type Measure } from '../rules/features.ts';
import { Grid } from '../rules/grid.ts';
import type { Site } from '../rules/legal.ts';
import type { Prospect } from '../rules/preview.ts';
import { bonusFor, finalPoints, fullPoints, holders } from '../rules/scoring.ts';
import { beyond, type Cell, FACES, opposite } from '../rules/space.ts';
import { mover, type State, scoreOf } from '../rules/state.ts';
import type { Tile } from '../rules/tile.ts';
import { Bonuses } from './bonuses.ts';
import { faceToward, isAt, type Laying } from './laying.ts';
import { oddsOf } from './odds.ts';
import type tuned from './weights.json';

export type Weights = typeof tuned;

/** An empty cell that a feature needs filled, and the cell's face toward it. */
interface Opening {
  at: Cell;
  face: number;
  demand: Demand;
}

/** Values one position, and the moves from it: each feature by its points times its odds of completion. */
export class Judge {
  readonly #state: State;
  readonly #weights: Weights;
  /** The turns that a seat has left, and the share of them that hopes can rest on. */
  readonly #turns: number;
  readonly #time: number;
  readonly #held: Feature[];
  readonly #openings = new Map<Feature, Opening[]>();
  readonly #stakes = new Map<Feature, number>();
  #bonuses: Bonuses | undefined;
  #near: Grid<Feature[]> | undefined;

  constructor(state: State, weights: Weights) {
    this.#state = state;
    this.#weights = weights;
    this.#turns = state.pile.length / state.players.length;
    this.#time = Math.min(1, this.#turns / weights.followerTurns);
    this.#held = [...new Set(state.field.followers().map(({ piece }) => piece.feature))];
  }

  /** Each seat's score, with what its features and followers should still bring. */
  prospects(): number[] {
    const { players, phase, turn } = this.#state;
    if (phase === 'over') return players.map(scoreOf);
    const totals = players.map((player) => {
      let total = scoreOf(player);
      for (let supply = player.supply; supply > 0; supply--) total += this.#followerWorth(supply);
      return total;
    });
    const add = (seat: Seat, points: number) => totals.splice(seat, 1, at(totals, seat) + points);
    for (const feature of this.#held) {
      const promise = this.#promise(feature, this.#openingsOf(feature));
      for (const seat of holders(feature)) add(seat, promise);
    }
    add(turn, this.#weights.bonusLeft * this.#bonusesLeft().expected());
    return totals;
  }

  /** What the mover gains by a follower on a free feature. */
  claim(feature: Feature): number {
    return this.#claim(feature, this.#openingsOf(feature));
  }

  #claim(feature: Measure, openings: Opening[]): number {
    if (isComplete(feature)) return fullPoints(feature);
    return this.#promise(feature, openings) - this.#followerWorth(mover(this.#state).supply);
  }

  /** What a placement does to the features that it starts or continues. */
  placement(site: Site, tile: Tile, prospects: Prospect[]): number {
    const laying = { at: site.at, tile };
    const canClaim = mover(this.#state).supply > 0;
    let [worth, claim] = [bonusFor(site.demand), 0];
    for (const prospect of prospects) {
      if (!isFree(prospect)) {
        worth += this.#stake(prospect, this.#openingsAfter(prospect, site, laying));
        for (const joined of prospect.joins) worth -= this.#presentStake(joined);
      } else if (canClaim && prospect.parts.length > 0) {
        claim = Math.max(claim, this.#claim(prospect, this.#openingsAfter(prospect, site, laying)));
      }
    }
    return worth + claim;
  }

  /** What it does to the cells round it: features made easier or blocked, and the bonus left to the next player. */
  sideEffects(site: Site, tile: Tile, prospects: Prospect[]): number {
    const laying = { at: site.at, tile };
    let worth = 0;
    for (const feature of this.heldNear(site.at)) {
      if (prospects.some(({ joins }) => joins.includes(feature))) continue;
      const changed = this.#openingsOf(feature).map((opening) => afterLaying(opening, laying));
      worth += this.#stake(feature, changed) - this.#presentStake(feature);
    }
    const { players, pile } = this.#state;
    const bonus = pile.length > 0 ? this.#bonusesLeft().after(laying) : 0;
    return worth - (this.#weights.bonusLeft * bonus) / (players.length - 1);
  }

  /** The held features with an opening at a cell, or next to it. */
  heldNear(cell: Cell): readonly Feature[] {
    if (!this.#near) {
      this.#near = new Grid();
      for (const feature of this.#held) {
        for (const { at } of this.#openingsOf(feature)) {
          for (const near of [at, ...FACES.map((face) => beyond(at, face))]) {
            const features = this.#near.get(near) ?? [];
            if (!features.includes(feature)) this.#near.set(near, [...features, feature]);
          }
        }
      }
    }
    return this.#near.get(cell) ?? [];
  }

  #bonusesLeft(): Bonuses {
    this.#bonuses ??= new Bonuses(this.#state.field.frontier);
    return this.#bonuses;
  }

  #followerWorth(supply: number): number {
    const { follower, lastFollowers } = this.#weights;
    return this.#time * follower * (1 + lastFollowers / supply);
  }

  #openingsOf(feature: Feature): Opening[] {
    const { field } = this.#state;
    const openings =
      this.#openings.get(feature) ??
      field.openings(feature).map(({ laid, face }) => {
        const cell = beyond(laid.at, face);
        return { at: cell, face: opposite(face), demand: field.frontier.demandAt(cell) };
      });
    this.#openings.set(feature, openings);
    return openings;
  }

  #openingsAfter({ kind, parts, joins }: Prospect, site: Site, laying: Laying): Opening[] {
    const openings: Opening[] = [];
    for (const feature of joins) {
      for (const opening of this.#openingsOf(feature)) {
        if (!isAt(opening.at, site.at)) openings.push(afterLaying(opening, laying));
      }
    }
    for (const part of parts) {
      for (const face of kind === 'cloister' ? FACES : part.faces) {
        if (demanded(site.demand, face)) continue;
        const cell = beyond(site.at, face);
        const demand = this.#state.field.frontier.demandAt(cell) | across(laying.tile.shown, face);
        openings.push({ at: cell, face: opposite(face), demand });
      }
    }
    return openings;
  }

  /** What a feature is likely to bring its holder, the follower's return included. */
  #promise(feature: Measure, openings: Opening[]): number {
    const { closing, extending, surrounding, patience, growth, seaGrowth, follower } =
      this.#weights;
    const { kind } = feature;
    const completed = fullPoints(feature) + follower * this.#time;
    if (openings.length === 0) return completed;
    const turns = (this.#turns * patience) / (this.#turns + patience);
    let odds = 1;
    let grown = 0;
    for (const { face, demand } of openings) {
      const { fits, closes } = oddsOf(demand);
      const ends = closes[face] ?? 0;
      const rate =
        kind === 'cloister' ? surrounding * fits : closing * ends + extending * (fits - ends);
      const filled = 1 - Math.exp(-rate * turns);
      odds *= filled;
      grown += filled;
    }
    if (kind === 'cloister')
      return (
        odds * completed +
        (1 - odds) * (finalPoints(feature) + grown * this.#weights.cloisterGrowth)
      );
    const more =
      grown * (kind === 'sea' ? seaGrowth : growth) * (kind === 'town' || kind === 'sea' ? 2 : 1);
    return odds * (completed + more) + (1 - odds) * (finalPoints(feature) + more / 2);
  }

  /** What a held feature means to the mover: a rival's gain is a loss, shared among the rivals. */
  #stake(feature: Measure, openings: Opening[]): number {
    const { turn, players } = this.#state;
    let share = 0;
    for (const seat of holders(feature))
      share += seat === turn ? 1 : -this.#weights.rival / (players.length - 1);
    return share * this.#promise(feature, openings);
  }

  #presentStake(feature: Feature): number {
    if (isFree(feature)) return 0;
    const stake = this.#stakes.get(feature) ?? this.#stake(feature, this.#openingsOf(feature));
    this.#stakes.set(feature, stake);
    return stake;
  }
}

function afterLaying(opening: Opening, { at: cell, tile }: Laying): Opening {
  const face = faceToward(cell, opening.at);
  return face < 0 ? opening : { ...opening, demand: opening.demand | across(tile.shown, face) };
}
