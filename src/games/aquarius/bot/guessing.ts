import { type Chance, shuffled } from '../../../core/chance.ts';
import { at, range, sum } from '../../../core/lists.ts';
import { DECK } from '../rules/deck.ts';
import type { Laid } from '../rules/layout.ts';
import { ringSize } from '../rules/ring.ts';
import { ELEMENTS, WINNING_CHAIN } from '../rules/terms.ts';
import type { View } from '../rules/view.ts';
import { cardIndex, faceIndex } from './faces.ts';
import { type Trial, take } from './play-out.ts';
import { cellAt, Sketch } from './sketch.ts';
import { stepOf } from './steps.ts';
import { Suspicions } from './suspicions.ts';

/** Play-outs run one after another, so they share one. */
const sketch = new Sketch();

function layOut(table: readonly Laid[]): void {
  sketch.clear();
  for (const { card, x, y, turned } of table) sketch.lay(faceIndex(card, turned), cellAt(x, y));
}

/** The cards that lay on the table before the first move. One that has left its place began at (0, 0). */
function firstTable({ table, log }: View): Laid[] {
  const touched = new Set<string>();
  const lifted: Laid[] = [];
  for (const move of log) {
    if ('target' in move && !touched.has(move.target))
      lifted.push({ card: move.target, x: 0, y: 0, turned: false });
    if ('card' in move) touched.add('target' in move ? move.target : move.card);
  }
  return [...lifted.slice(0, 1), ...table.filter(({ card }) => !touched.has(card))];
}

/** Reads the game so far for what it says of each goal. */
function watch(view: View, chance: Chance): Suspicions {
  const seats = view.handCounts.length;
  const suspicions = new Suspicions(seats);
  const [goals, ring] = [range(ELEMENTS.length), ringSize(view.options, seats)];
  layOut(firstTable(view));
  for (const move of view.log) {
    const step = stepOf(move);
    const hands = range(seats).map(() => []);
    if (step)
      take({ sketch, suspicions, goals, hands, deck: [], turn: move.seat, ring, chance }, step);
  }
  return suspicions;
}

function orders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    orders(items.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}

/** Each way that the goals may lie, with its odds. No seat's goal can be complete: it would have won. */
function goalOdds({ goals, chains, handCounts }: View, { places }: Suspicions) {
  const hidden = range(ELEMENTS.length).filter((element) => !goals.includes(at(ELEMENTS, element)));
  return orders(hidden).map((order) => {
    const lying = goals.map((goal) => (goal ? ELEMENTS.indexOf(goal) : (order.pop() ?? 0)));
    const odds = lying.map((element, place) =>
      place < handCounts.length && chains[at(ELEMENTS, element)] >= WINNING_CHAIN
        ? 0
        : at(at(places, place).odds, element),
    );
    return { goals: lying, odds: odds.reduce((a, b) => a * b) };
  });
}

const FINE = 2 ** 24;

/** Returns the way to guess at a view's secrets. One guess can start any number of trials, in turn. */
export function guesser(view: View, firstChance: Chance): (chance: Chance) => () => Trial {
  const { table, discard, handCounts, deckCount, options } = view;
  const watched = watch(view, firstChance);
  const ways = goalOdds(view, watched);
  const running = ways.map((_, way) => sum(ways.slice(0, way + 1).map(({ odds }) => odds)));
  const seen = new Set([...view.hands.flat(), ...discard, ...table.map(({ card }) => card)]);
  const unseen = DECK.filter((card) => !seen.has(card)).map(cardIndex);
  const known = view.hands.map((hand) => hand.map(cardIndex));

  return (chance) => {
    const drawn = (at(running, ways.length - 1) * chance.below(FINE)) / FINE;
    const { goals } = ways[running.findIndex((total) => drawn < total)] ?? at(ways, 0);
    const cards = shuffled(chance, unseen);
    const hands = known.map((hand, seat) => [
      ...hand,
      ...cards.splice(0, at(handCounts, seat) - hand.length),
    ]);
    const luck = chance.clone();
    return () => {
      layOut(table);
      return {
        sketch,
        suspicions: watched.clone(),
        goals: [...goals],
        hands: hands.map((hand) => [...hand]),
        deck: cards.slice(0, deckCount),
        turn: view.toAct ?? 0,
        ring: ringSize(options, hands.length),
        chance: luck.clone(),
      };
    };
  };
}
