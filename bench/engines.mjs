// Whole random games on one core: each move lists the legal moves, picks one evenly and applies
// it. Dealing each game is included.
import { cpus } from 'node:os';
import { guessChance, pick } from '../dist/core/chance.js';
import { Match } from '../dist/core/match.js';
import { GAMES } from '../dist/games/rules.js';

const WARM_UP_MS = 1000;
const RUN_MS = 1000;
const RUNS = 5;

const TABLES = [
  { name: 'Aquarius, 3 players', id: 'aquarius', seats: 3, options: {} },
  { name: 'Hyperburg, 72 tiles, 2 players', id: 'hyperburg', seats: 2, options: {} },
  { name: 'Power Grid, USA, 4 players', id: 'power-grid', seats: 4, options: { newPlants: [] } },
  { name: 'the same with New Plants', id: 'power-grid', seats: 4, options: { newPlants: 'all' } },
];

function playFor(ms, { id, seats, options }) {
  const game = GAMES.find((one) => one.id === id);
  const head = {
    revision: game.revision,
    players: Array(seats).fill(''),
    options: game.schemas.options.parse(options),
    setup: {},
  };
  const chance = guessChance('bench');
  const started = performance.now();
  let [games, moves] = [0, 0];
  for (; performance.now() - started < ms; games++) {
    const { state } = new Match(game, { ...head, seed: String(games) });
    for (let legal = game.legal(state); legal.length > 0; legal = game.legal(state), moves++) {
      game.apply(state, pick(chance, legal));
    }
  }
  const seconds = (performance.now() - started) / 1000;
  return { games: games / seconds, moves: moves / seconds };
}

function measure(table) {
  playFor(WARM_UP_MS, table);
  const runs = Array.from({ length: RUNS }, () => playFor(RUN_MS, table));
  const { games, moves } = runs.sort((a, b) => a.moves - b.moves)[Math.floor(RUNS / 2)];
  return {
    'games a second': Math.round(games),
    'moves a second': Math.round(moves),
    'moves a game': Math.round(moves / games),
  };
}

console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}; the median of ${RUNS} runs`);
console.table(Object.fromEntries(TABLES.map((table) => [table.name, measure(table)])));
