// A bot of your own against `easy`: `node examples/hyperburg-bot.mjs > game.json`.
// It tells the game on standard error and prints its record, which `trefoil replay` reads.
import { hyperburg } from 'trefoil/hyperburg';

/**
 * Builds as near the first tile as it can, and puts a follower down whenever it may.
 * @param {import('trefoil/hyperburg').Move} move
 */
function cost(move) {
  if (move.type === 'place') return Math.hypot(...move.at);
  return move.type === 'follower' ? 0 : 1;
}

const match = hyperburg.start({
  players: ['Homebody', 'Easy'],
  options: { tiles: 30 },
  seed: process.argv[2] ?? 'example',
});

for (let seat = match.status().toAct; seat !== null; seat = match.status().toAct) {
  const move =
    seat === 0
      ? match.legal().reduce((best, other) => (cost(other) < cost(best) ? other : best))
      : hyperburg.bot(match.view(seat), 'easy');
  for (const sentence of match.play(move)) console.error(sentence);
}
console.log(JSON.stringify(match.record()));
