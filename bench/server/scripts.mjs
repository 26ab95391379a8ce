// Seeded random games for two, worked out beforehand so that the clients need not think.
import { guessChance, pick } from '../../dist/core/chance.js';
import { range } from '../../dist/core/lists.js';
import { replay } from '../../dist/core/match.js';
import { GAMES } from '../../dist/games/rules.js';

const DEALS = 20;

export const recordOf = (game, deal) => ({
  format: 1,
  game: game.id,
  players: ['Ada', 'Bo'],
  seed: `bench ${deal % DEALS}`,
  moves: [],
});

function script(game, deal) {
  const record = recordOf(game, deal);
  const { state, head } = replay(GAMES, record);
  const chance = guessChance(record.seed);
  const steps = [];
  for (let legal = game.legal(state); legal.length > 0; legal = game.legal(state)) {
    const move = pick(chance, legal);
    steps.push({ move, json: JSON.stringify(move), forced: game.forced?.(state) !== undefined });
    game.apply(state, move);
  }
  return { record, head, steps };
}

/** Gives the script for each deal's number. */
export function scriptsOf(game) {
  const scripts = range(DEALS).map((deal) => script(game, deal));
  return (deal) => scripts[deal % DEALS];
}
