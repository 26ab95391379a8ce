import { guessChance, pick } from '../../../core/chance.ts';
import { best, range } from '../../../core/lists.ts';
import { loadGame } from '../../../testing/records.ts';
import { drawPile } from './catalogue.ts';
import { facesTouching } from './demand.ts';
import { hyperburg } from './index.ts';
import { beyond, FACES } from './space.ts';

export const load = (players, rest) => loadGame(hyperburg, players, rest);

export const stateOf = (match) => hyperburg.snapshot(match.state);

/** The only secret is the pile. */
export const disguise = (state, _viewer, chance) => ({
  ...hyperburg.clone(state),
  pile: drawPile(chance, state.pile.length),
});

/** A random move that favours snug cells, so that features meet, loop and close. */
export function snugMove(state, chance) {
  const { tile, field } = state;
  const found = range(tile ? 30 : 0)
    .map(() => beyond(pick(chance, field.tiles).at, pick(chance, FACES)))
    .map((at) => ({ at, demand: field.frontier.demandAt(at) }))
    .filter(({ demand }) => demand > 0 && tile.fittings(demand).length > 0);
  if (found.length === 0) return pick(chance, hyperburg.legal(state));
  const { at, demand } = best(found, (gap) => facesTouching(gap.demand));
  const rots = tile.fittings(demand);
  return { seat: state.turn, type: 'place', at, rot: pick(chance, rots) };
}

/** Plays such moves until `left` tiles are left after the one to place. */
export function playSnugly(match, left) {
  const chance = guessChance('snug');
  const { state } = match;
  while (state.phase === 'follower' || (state.tile && state.pile.length > left)) {
    match.play(snugMove(state, chance));
  }
  return match;
}
