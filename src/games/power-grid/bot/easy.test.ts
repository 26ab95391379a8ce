import { expect, test } from 'vitest';
import { botMove } from '../../bots.ts';
import { BOARD_IDS } from '../rules/terms.ts';
import { load, position, stateOf } from '../rules/testing.ts';

const choice = (match) => botMove('power-grid', 'easy', match.view(match.status().toAct));

test.each(BOARD_IDS.map((map, order) => [map, 2 + (order % 5)]))(
  'on %s, %i bots bring a game to its end with their cities powered',
  (map, players) => {
    const match = load(players, { options: { map, newPlants: 'all' }, seed: map });
    while (!match.status().over && match.state.round < 20) match.play(choice(match));
    const { over, winners, players: holdings } = stateOf(match);
    expect(over).toBe(true);
    expect(holdings[winners[0]].score).toBeGreaterThanOrEqual(12);
  },
);

test('it buys no hydroelectric plant that it cannot water', () => {
  const market = ['hydro-29'];
  const offer = (city) =>
    choice(position({ market, players: [{ money: 90, plants: ['03'], cities: [city] }, {}] })).type;
  expect([offer('miami'), offer('buffalo')]).toEqual(['pass', 'offer']);
});
