import { expect, test } from 'vitest';
import { range } from '../../../core/lists.ts';
import { BOARDS } from './boards.ts';
import { plantOf } from './plants.ts';
import { regionSets } from './regions.ts';
import { waterIn } from './setting.ts';
import { broken, load, play, position, stateOf } from './testing.ts';

const deal = (players, options, seed = '') => stateOf(load(players, { options, seed }));
const SEEDS = range(20).map(String);

test.each([
  [2, { newPlants: [] }, 27],
  [4, { newPlants: [] }, 31],
  [6, { newPlants: [] }, 35],
  [4, { newPlants: ['coal-mine', 'hydro-20'] }, 31],
  [4, { newPlants: ['coal-mine', 'hydro-20'], fullDeck: true }, 32],
])('%i players with %j get a deck of %i (PG-5, NP-2)', (players, options, size) => {
  const { deck } = deal(players, options);
  expect([deck.length, deck[0], deck.at(-1)]).toEqual([size, '13', 'step3']);
  expect(deck).toEqual(expect.arrayContaining(options.newPlants));
});

test('chance picks regions with water enough for the plants that the host names', () => {
  const least = (newPlants) =>
    Math.min(
      ...SEEDS.map((seed) =>
        waterIn(load(2, { options: { newPlants }, seed }).state.setting.network.cities),
      ),
    );
  expect(least(['hydro-48'])).toBeGreaterThanOrEqual(2);
  expect(least([])).toBeLessThan(2);
});

test('“all” leaves out the plants that the regions in play cannot water', () => {
  const { newPlants } = deal(2, { regions: ['northeast', 'south', 'southeast'], newPlants: 'all' });
  expect(newPlants.filter((id) => id.startsWith('hydro'))).toEqual(['hydro-20', 'hydro-29']);
});

test('China deals its market from a rising deck, and refills it after building (MAP-3 to MAP-5)', () => {
  const match = load(2, { options: { map: 'china', newPlants: [] }, setup: { order: [0, 1] } });
  expect(stateOf(match).deck.slice(0, 4)).toEqual(['07', '08', '10', '12']);
  expect(play(match, ['offer', '05'], ['bid', 5], 'pass', ['offer', '06']).market).toEqual([]);
  expect(play(match, 'pass', 'pass', 'pass', 'pass').market).toEqual(['07', '08']);
});

test('Russia has a small market, with 10 and 11 near the top of the deck (MAP-7)', () => {
  for (const seed of SEEDS) {
    const { market, deck } = deal(4, { map: 'russia', newPlants: [] }, seed);
    expect(market).toEqual(['03', '04', '05', '07', '08', '09']);
    expect(deck.slice(1, 6)).toEqual(expect.arrayContaining(['10', '11']));
  }
});

test('Brazil keeps every biogas plant, with 14 under 13 (MAP-10)', () => {
  for (const seed of SEEDS) {
    const { deck } = deal(2, { map: 'brazil', newPlants: 'all' }, seed);
    expect(deck.slice(0, 2)).toEqual(['13', '14']);
    expect(deck.filter((id) => plantOf(id).kind === 'garbage')).toHaveLength(5);
  }
});

const on = (map, rest) =>
  position({
    options: { map, regions: regionSets(BOARDS[map], 2)[0].regions },
    players: [{}, {}],
    ...rest,
  });

test('in Russia the first pass of a phase replaces the lowest plant (MAP-8)', () => {
  expect(play(on('russia', { deck: ['30', '31'] }), 'pass', 'pass').gone).toEqual(['15']);
});

test('in Benelux a green fifth plant is on offer, and the market turns faster (MAP-1, MAP-2)', () => {
  expect(broken(on('benelux'), ['offer', '19'])).toBe('PG-10');
  expect(broken(on('benelux', { market: ['14', '15', '16', '17', '18'] }), ['offer', '18'])).toBe(
    undefined,
  );
  const upkeep = on('benelux', { phase: 'power', deck: ['30', '31'] });
  expect(play(upkeep, 'pass', 'pass')).toMatchObject({ gone: ['15'], deck: ['30'] });
});

test.each([
  [{ options: { regions: ['northeast', 'southeast', 'northwest'] } }, 'must join up'],
  [{ options: { regions: ['northeast'] } }, '2 players need 3 regions'],
  [{ options: { map: 'italy', newPlants: ['hydro-20'] } }, 'no water'],
  [{ options: { newPlants: ['warehouse', 'warehouse'] } }, 'twice'],
  [{ setup: { deck: ['03'] } }, 'twice'],
  [{ setup: { order: [0, 0] } }, 'each seat once'],
])('the record %j is refused', (record, words) => {
  expect(() => load(2, record)).toThrow(words);
});

test.each([
  [{ players: [{ cities: ['seattle'] }, {}] }, 'not in play'],
  [{ players: [{ cities: ['boston'] }, { cities: ['boston'] }] }, 'no room'],
  [{ players: [{ fuel: { coal: 1 } }, {}] }, 'does not fit'],
  [{ players: [{ plants: ['04'], fuel: { coal: 1 } }, {}] }, 'more coal'],
  [{ players: [{ money: 10_001 }, {}] }, 'money'],
  [{ players: [{}, {}], market: ['16', '15'] }, 'rising order'],
  [{ players: [{}, {}], step: 3, deck: ['step3'] }, 'Step 3'],
])('the position %j is refused', (given, words) => {
  expect(() => position(given)).toThrow(words);
});
