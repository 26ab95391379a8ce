// How long does a game last on each board? `node examples/power-grid-boards.mjs [GAMES]`.
import { powerGrid } from 'trefoil/power-grid';

const BOARDS = /** @type {const} */ (['usa', 'germany', 'benelux', 'china']);
const count = Number(process.argv[2] ?? 5);

for (const map of BOARDS) {
  let rounds = 0;
  for (let game = 0; game < count; game++) {
    const players = ['Red', 'Green', 'Blue'];
    const match = powerGrid.start({ players, options: { map }, seed: `${map} ${game}` });
    for (let seat = match.status().toAct; seat !== null; seat = match.status().toAct) {
      match.play(powerGrid.bot(match.view(seat), 'normal'));
    }
    rounds += match.state().round;
  }
  console.log(`${map}: ${(rounds / count).toFixed(1)} rounds`);
}
