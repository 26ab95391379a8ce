import { expect, test } from 'vitest';
import { checkGame } from '../../../testing/game-kit.ts';
import { hyperburg } from './index.ts';
import { disguise, snugMove } from './testing.ts';

const kit = (followers) => ({
  game: hyperburg,
  disguise,
  choose: (state, legal, chance) => (chance.below(10) ? snugMove(state, chance) : legal.at(-1)),
  listedAs({ tile, field }, move) {
    if (move.type === 'place' && tile) {
      return {
        ...move,
        rot: tile.fittings(0).find((rot) => tile.turned(rot) === tile.turned(move.rot)),
      };
    }
    if (move.type !== 'follower') return move;
    return { ...move, spot: field.pieceAt(field.last.at, move.spot)?.part.spot };
  },
  invariant({ players, field }) {
    for (const [seat, { supply }] of players.entries()) {
      expect(field.followers().filter((one) => one.seat === seat).length).toBe(followers - supply);
    }
  },
});

test.each([
  { players: 2, tiles: 72, followers: 7 },
  { players: 3, tiles: 30, followers: 1 },
  { players: 4, tiles: 20, followers: 2 },
  { players: 5, tiles: 30, followers: 99 },
])('a random game passes the kit: $players players, $tiles tiles', ({ players, ...options }) => {
  checkGame(kit(options.followers), { players, options, seed: `kit ${players}` });
});
