import { at, sum } from '../../../core/lists.ts';
import { ELEMENTS, WINNING_CHAIN } from '../rules/terms.ts';
import { ACTION, PANELS, SHOWN, takesGoals, WAYS_UP, WILD_CARD } from './faces.ts';
import type { Step, Trial } from './play-out.ts';
import { cellAt } from './sketch.ts';
import type tuned from './weights.json';

export type Weights = typeof tuned;

const KINDS = ELEMENTS.length;
const WIN = 1000;
/** In a play-out, Zap and Move are weighed only for a chain this long. */
const URGENT = 5;
const HARMLESS = 0.5;

type Offer = (score: number, card: number, face: number, cell: number, other: number) => void;

/** Scores the moves of the seat to act at a glance, from what that seat knows or suspects. */
export class Policy {
  readonly #weights: Weights;
  /** What a chain is worth, by length. */
  readonly #worth: Float64Array;
  /** At `KINDS * place + element`: the chance that the goal there is that element. */
  readonly #beliefs = new Float64Array(KINDS * KINDS);
  /** By element: the chance that a rival holds it, and what its chain counts for. */
  readonly #threat = new Float64Array(KINDS);
  readonly #stake = new Float64Array(KINDS);
  #goal = 0;
  #thorough = false;

  constructor(weights: Weights) {
    const { chain3, chain4, chain5, chain6 } = weights;
    const gains = [0, 1, 2, chain3, chain4, chain5, chain6];
    this.#weights = weights;
    this.#worth = new Float64Array(64).fill(WIN);
    this.#worth.set(gains.map((_, length) => sum(gains.slice(0, length + 1))));
  }

  /** The best step, or none for a pass. */
  readonly choose = (trial: Trial): Step | undefined => {
    let highest = Number.NEGATIVE_INFINITY;
    const step = { card: -1, face: 0, cell: 0, other: 0 };
    this.weigh(trial, false, (score, card, face, cell, other) => {
      if (score <= highest) return;
      highest = score;
      step.card = card;
      step.face = face;
      step.cell = cell;
      step.other = other;
    });
    return step.card < 0 ? undefined : step;
  };

  /** Offers each step with its score. Unless `thorough`, Zap and Move get only their likeliest targets. */
  weigh(trial: Trial, thorough: boolean, offer: Offer): void {
    const hand = at(trial.hands, trial.turn);
    const { goalCard, wild } = this.#weights;
    this.#thorough = thorough;
    this.#believe(trial, hand);
    for (const card of hand) {
      if (ACTION[card] !== undefined) {
        this.#weighAction(trial, card, offer);
        continue;
      }
      const cost =
        card === WILD_CARD ? wild : (PANELS[card] ?? 0) & (1 << this.#goal) ? goalCard : 0;
      this.#weighPlaces(trial, card, card, -cost, offer);
    }
  }

  #believe({ suspicions: { places }, goals, hands, turn }: Trial, hand: number[]): void {
    const { rival, rivalWhenTrading } = this.#weights;
    let known = 0;
    for (let place = 0; place < KINDS; place++) {
      if (at(places, place).heldBy & (1 << turn)) known |= 1 << (goals[place] ?? 0);
    }
    this.#goal = goals[turn] ?? 0;
    this.#threat.fill(0);
    for (let place = 0; place < KINDS; place++) {
      const { odds, heldBy } = at(places, place);
      const possible = heldBy & (1 << turn) ? 1 << (goals[place] ?? 0) : ~known;
      let total = 0;
      for (let element = 0; element < KINDS; element++) {
        if (possible & (1 << element)) total += odds[element] ?? 0;
      }
      for (let element = 0; element < KINDS; element++) {
        const belief = possible & (1 << element) ? (odds[element] ?? 0) / total : 0;
        this.#beliefs[KINDS * place + element] = belief;
        if (place !== turn && place < hands.length)
          this.#threat[element] = (this.#threat[element] ?? 0) + belief;
      }
    }
    const trades = hand.some(takesGoals);
    const weight = (trades ? rivalWhenTrading : rival) / Math.sqrt(hands.length - 1);
    for (let element = 0; element < KINDS; element++) {
      this.#stake[element] = element === this.#goal ? 1 : -weight * (this.#threat[element] ?? 0);
    }
  }

  /** What a change in an element's longest chain means. A rival's win counts in full. */
  #gain(element: number, from: number, to: number): number {
    if (to >= WINNING_CHAIN && element !== this.#goal) return -WIN * (this.#threat[element] ?? 0);
    return (this.#stake[element] ?? 0) * ((this.#worth[to] ?? 0) - (this.#worth[from] ?? 0));
  }

  /** Every place for the card `laid`, as a play of `card`. */
  #weighPlaces(trial: Trial, card: number, laid: number, base: number, offer: Offer): void {
    const { sketch } = trial;
    const { met, longest, lengths } = sketch;
    const { sideChain, disguise } = this.#weights;
    const perCard = card === laid && trial.deck.length > 0 ? this.#weights.card : 0;
    // A play-out looks no further once it has a harmless way to connect in another's element alone.
    let settled = 0;
    if (sketch.faces.length === 0 && card === laid) offer(base, card, 2 * laid, cellAt(0, 0), 0);
    for (let face = 2 * laid; face < 2 * laid + (WAYS_UP[laid] ?? 0); face++) {
      const top = SHOWN[4 * face] ?? 0;
      const right = SHOWN[4 * face + 1] ?? 0;
      const bottom = SHOWN[4 * face + 2] ?? 0;
      const left = SHOWN[4 * face + 3] ?? 0;
      for (const cell of sketch.frontier) {
        const at = 4 * cell;
        const touches =
          (top & (met[at] ?? 0)) |
          (right & (met[at + 1] ?? 0)) |
          (bottom & (met[at + 2] ?? 0)) |
          (left & (met[at + 3] ?? 0));
        const elements = (touches | (touches >> 5)) & 31;
        const lone = (elements & (elements - 1)) === 0;
        if (elements === 0 || (lone && elements & settled)) continue;
        const connected = sketch.test(face, cell);
        let score = base + perCard * sketch.bonus;
        for (let element = 0; element < KINDS; element++) {
          if (!(connected & (1 << element))) continue;
          const length = lengths[element] ?? 0;
          const now = longest[element] ?? 0;
          if (length <= now) score += sideChain * length * (this.#stake[element] ?? 0);
          else score += this.#gain(element, now, length) + (element === this.#goal ? 0 : disguise);
        }
        offer(score, card, face, cell, 0);
        if (lone && !this.#thorough && elements !== 1 << this.#goal && score > base - HARMLESS)
          settled |= elements;
      }
    }
  }

  /** What the goal in a place is thought to be worth. */
  #goalWorth({ sketch }: Trial, place: number): number {
    let worth = 0;
    for (let element = 0; element < KINDS; element++) {
      const belief = this.#beliefs[KINDS * place + element] ?? 0;
      worth += belief * (this.#worth[sketch.longest[element] ?? 0] ?? 0);
    }
    return worth;
  }

  #weighAction(trial: Trial, card: number, offer: Offer): void {
    const { hands, turn, ring, deck } = trial;
    const weights = this.#weights;
    // With the deck gone there are few turns left to keep an action for.
    const thrift = deck.length > 0 ? 1 : weights.lastAct;
    const held = at(hands, turn).length - 1;
    const forGoal = (place: number) =>
      (this.#goalWorth(trial, place) - this.#goalWorth(trial, turn)) *
        (1 + weights.rival / (hands.length - 1)) -
      thrift * weights.tradeGoals;
    const forCards = (count: number) => 2 * weights.card * (count - held) - weights.tradeHands;
    switch (ACTION[card]) {
      case 'trade-goals':
        for (let place = 0; place < ring; place++)
          if (place !== turn) offer(forGoal(place), card, 0, 0, place);
        return;
      case 'rotate-goals':
        offer(forGoal((turn + ring - 1) % ring), card, 0, 0, 1);
        if (ring > 2) offer(forGoal((turn + 1) % ring), card, 0, 0, 0);
        return;
      case 'trade-hands':
        for (const [seat, { length }] of hands.entries())
          if (seat !== turn) offer(forCards(length), card, 0, 0, seat);
        return;
      case 'shuffle-hands': {
        const cards = hands.reduce((count, { length }) => count + length, -1);
        offer(forCards(Math.ceil(cards / hands.length)), card, 0, 0, 0);
        return;
      }
      default: {
        const zaps = ACTION[card] === 'zap';
        const targets = this.#thorough ? [...trial.sketch.faces] : this.#likelyTargets(trial, zaps);
        for (const face of targets)
          this.#weighLift(trial, card, face, -thrift * (zaps ? weights.zap : weights.move), offer);
      }
    }
  }

  /** The best linked card of the most dangerous chain, and for Move a stray card of one's own goal. */
  #likelyTargets({ sketch }: Trial, zaps: boolean): number[] {
    const targets: number[] = [];
    for (let element = 0; element < KINDS; element++) {
      const length = sketch.longest[element] ?? 0;
      if (length < URGENT) continue;
      let [target, most] = [-1, 0];
      for (const face of sketch.faces) {
        const chain = sketch.lengthAt(face >> 1, element);
        const stray = element === this.#goal && !zaps && chain > 0 && chain < length;
        const dangerous = chain === length && (this.#threat[element] ?? 0) > 0.2;
        const merit = stray ? 1 : dangerous ? sketch.links(face, element) : 0;
        if (merit > most) [target, most] = [face, merit];
      }
      if (target >= 0) targets.push(target);
    }
    return targets;
  }

  #weighLift(trial: Trial, card: number, face: number, base: number, offer: Offer): void {
    const { sketch } = trial;
    const target = face >> 1;
    const from = sketch.cellOf[target] ?? 0;
    const before = sketch.longest.slice();
    sketch.lift(target);
    let score = base;
    for (let element = 0; element < KINDS; element++) {
      const [was, now] = [before[element] ?? 0, sketch.longest[element] ?? 0];
      if (now < was)
        score += this.#gain(
          element,
          Math.min(was, WINNING_CHAIN - 1),
          Math.min(now, WINNING_CHAIN - 1),
        );
    }
    if (ACTION[card] === 'zap') {
      offer(
        score + this.#weights.card + (target === WILD_CARD ? this.#weights.wild : 0),
        card,
        face,
        0,
        0,
      );
    } else {
      this.#weighPlaces(trial, card, target, score, (total, _, laid, cell) => {
        if (laid !== face || cell !== from) offer(total, card, laid, cell, 0);
      });
    }
    sketch.lay(face, from);
  }
}
