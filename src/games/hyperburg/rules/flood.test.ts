import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessChance, shuffled } from '../../../core/chance.ts';
import { best, sum } from '../../../core/lists.ts';
import { CATALOGUE } from './catalogue.ts';
import { hyperburg } from './index.ts';
import { partsOf } from './parts.ts';
import { Surroundings } from './preview.ts';
import { beyond, FACES } from './space.ts';
import { load, snugMove, stateOf } from './testing.ts';
import { Tile } from './tile.ts';

// The engine keeps features up as tiles arrive. Here they are found afresh, by flood fill.

function flood(field, at, spot) {
  const texts = new Map(field.map(({ at, tile }) => [String(at), tile]));
  const partAt = (cell, spot) =>
    partsOf(texts.get(String(cell))).find(
      (part) => part.spot === spot || part.faces.includes(spot),
    );
  const { kind } = partAt(at, spot);
  const found = new Map();
  let open = 0;
  function visit(cell, part) {
    if (found.has(`${cell} ${part.spot}`)) return;
    found.set(`${cell} ${part.spot}`, { cell, part });
    for (const face of kind === 'cloister' ? FACES : part.faces) {
      const next = beyond(cell, face);
      if (!texts.has(String(next))) open++;
      else if (kind !== 'cloister') visit(next, partAt(next, face ^ 1));
    }
  }
  visit(at, partAt(at, spot));
  const all = [...found.values()];
  const tiles = new Set(all.map(({ cell }) => String(cell))).size;
  const faces = sum(all.map(({ part }) => part.faces.length));
  const ports = sum(all.map(({ part }) => part.ports));
  const has = (follower) => found.has(`${follower.at} ${follower.spot}`);
  return { measure: { kind, open, tiles, faces, ports }, has };
}

function worth({ kind, open, tiles, faces, ports }) {
  if (kind === 'cloister') return 7 - open;
  const full = {
    town: 2 * tiles,
    sea: ports * (faces === 2 ? 1 : 2),
    road: tiles === 2 ? 1 : tiles,
    river: tiles,
  }[kind];
  return open === 0 ? full : Math.floor(full / 2);
}

/** Adds what is due to `scores`, and gives the followers left on incomplete features. */
function scoreByFlood({ field, over }, followers, scores) {
  const staying = [];
  for (let rest = followers; rest.length > 0; ) {
    const { measure, has } = flood(field, rest[0].at, rest[0].spot);
    const on = rest.filter(has);
    rest = rest.filter((follower) => !has(follower));
    if (measure.open > 0) staying.push(...on);
    if (measure.open > 0 && !over) continue;
    const counts = scores.map((_, seat) => on.filter((one) => one.seat === seat).length);
    for (const [seat, count] of counts.entries()) {
      if (count === Math.max(...counts)) scores[seat] += worth(measure);
    }
  }
  return staying;
}

/** A few kinds, many times over, make large features that loop and merge. */
const KNOTTY = [
  'TT....',
  'T.T...',
  'TTT...',
  'r.r.r.',
  'r.r...',
  'S.mm..',
  'w.w...',
  'SST...',
  'S.S...',
];
const piles = fc
  .oneof(
    fc.subarray(
      CATALOGUE.map(({ tile }) => tile),
      { minLength: 1 },
    ),
    fc.subarray(KNOTTY, { minLength: 2, maxLength: 4 }),
  )
  .chain((kinds) => fc.array(fc.constantFrom(...kinds), { minLength: 50, maxLength: 70 }));

/** Roads whose two ends face one cell, where a village would be entered twice. */
const HORSESHOES = [0, 2, 4].flatMap((z) => [
  { at: [1, 0, z], tile: '.rr...' },
  { at: [1, 1, z], tile: '.r.r..' },
  { at: [0, 1, z], tile: 'r..r..' },
]);

/** A random move among those that tie the most parts and features together. */
function knottiestMove(state, chance) {
  const knots = ({ at, rot }) =>
    at ? new Surroundings(state.field, at).foresee(state.tile.turned(rot)) : [];
  return best([snugMove(state, chance), ...shuffled(chance, hyperburg.legal(state))], (move) =>
    sum(knots(move).map(({ parts, joins }) => parts.length ** 3 * joins.length ** 2)),
  );
}

test('scores, followers and previews agree with a plain flood fill after every move', () => {
  const seen = { completed: 0, shared: 0, reentered: 0 };
  const agrees = (tiles, seed) => {
    const match = load(3, { setup: { tiles, field: HORSESHOES } });
    const chance = guessChance(seed);
    const scores = [0, 0, 0];
    let followers = [];
    while (!match.status().over) {
      const { field, tile } = match.state;
      const move = knottiestMove(match.state, chance);
      const turned = move.type === 'place' && tile.turned(move.rot);
      const foreseen = turned ? new Surroundings(field, move.at).foresee(turned) : [];
      if (turned) {
        const touching = FACES.filter((face) => field.tileAt(beyond(move.at, face))).length;
        scores[move.seat] += [0, 0, 1, 2, 4, 8, 16][touching];
      }
      if (move.type === 'follower') followers.push({ ...move, at: field.last.at });
      const scored = match.play(move).events.filter(({ type }) => type === 'scored');

      const now = stateOf(match);
      if (now.phase !== 'follower') followers = scoreByFlood(now, followers, scores);
      expect(now.scores).toEqual(scores);
      expect(now.followers).toHaveLength(followers.length);
      for (const { kind, open, tiles, faces, ports, parts, joins } of foreseen) {
        const [at, spot] = parts[0] ? [move.at, parts[0].spot] : [joins[0].pieces[0].laid.at, 6];
        expect({ kind, open, tiles, faces, ports }).toEqual(flood(now.field, at, spot).measure);
        if (parts.length > 1) seen.reentered++;
      }
      seen.completed += scored.filter(({ complete }) => complete).length;
      seen.shared += scored.filter((event) => event.followers.length > 1).length;
    }
  };
  fc.assert(fc.property(piles, fc.string(), agrees), { numRuns: 20, seed: 1 });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(0);
});

test('the frontier lists just the placements that trying every cell finds', () => {
  const match = load(2, { seed: 'frontier', options: { tiles: 40 } });
  const chance = guessChance('frontier');
  for (; !match.status().over; match.play(snugMove(match.state, chance))) {
    const { tile, field } = match.state;
    if (!tile) continue;
    const fits = (cell, turned) =>
      FACES.every((face) => {
        const neighbour = field.tileAt(beyond(cell, face));
        return !neighbour || neighbour.tile.terrains[face ^ 1] === turned.terrains[face];
      });
    const cells = field.tiles.flatMap(({ at }) => FACES.map((face) => beyond(at, face)));
    const texts = Array.from({ length: 24 }, (_, rot) => tile.turned(rot).text);
    const tried = cells
      .filter((cell) => !field.tileAt(cell))
      .flatMap((cell) =>
        texts.filter((text) => fits(cell, Tile.of(text))).map((text) => `${cell} ${text}`),
      );
    const listed = hyperburg.legal(match.state).slice(0, -1);
    expect(listed.map(({ at, rot }) => `${at} ${texts[rot]}`).sort()).toEqual(
      [...new Set(tried)].sort(),
    );
  }
});
