import { expect, test } from 'vitest';
import { naming } from '../../../../core/naming.ts';
import { NAMES } from '../../../../testing/records.ts';
import { plantOf } from '../../rules/plants.ts';
import { play, position, stateOf } from '../../rules/testing.ts';
import { endsAndLoses, withoutFuel, withoutWater } from './blunders.ts';
import { movesOf, planOf } from './plan.ts';

const draft = (changes) => ({ round: 2, cities: [], ...changes });
const OWNER = { money: 60, plants: ['04', '05', '13'], cities: ['boston'] };

test('a plan made while waiting costs what its moves then cost', () => {
  const match = position({ phase: 'fuel', players: [OWNER, {}] });
  const before = stateOf(match);
  const plan = planOf(match.state, 0, draft({ cities: ['washington', 'new-york'] }));
  expect(stateOf(match)).toEqual(before);
  expect(plan).toMatchObject({ tokens: Array(4).fill('coal'), fuelCost: 5, buildCost: 26 });

  for (const phase of ['fuel', 'build']) {
    play(match, 'pass');
    for (const move of movesOf(plan, phase)) match.play(move);
  }
  expect(stateOf(match).players[0].money).toBe(plan.player.money);
  for (const move of movesOf(plan, 'power')) match.play(move);
  expect(stateOf(match).players[0].money).toBe(60 - 5 - 26 + 44);
});

test('cities are built nearest first, whatever order they were picked in', () => {
  const { state } = position({ phase: 'build', players: [OWNER, {}] });
  const { builds } = planOf(state, 0, draft({ cities: ['washington', 'new-york'] }));
  expect(builds.map(({ city, price }) => `${city.id} ${price}`)).toEqual([
    'new-york 13',
    'washington 13',
  ]);
});

test('a city that a rival has taken meanwhile drops out, with the reason', () => {
  const match = position({ phase: 'build', players: [OWNER, {}] });
  play(match, ['build', 'new-york']);
  const { builds, lost } = planOf(match.state, 0, draft({ cities: ['new-york', 'philadelphia'] }));
  expect(builds.map(({ city }) => city.id)).toEqual(['philadelphia']);
  expect(lost.map(({ refusal }) => refusal.message)).toEqual(['New York is full in Step 1.']);
});

test('the runs preselected burn no more than the cities need, and a choice that fails falls back', () => {
  const { state } = position({
    phase: 'power',
    fuelMarket: { coal: 10 },
    players: [{ ...OWNER, fuel: { coal: 2 } }, {}],
  });
  const running = (runs) => planOf(state, 0, draft({ runs })).runs.map(({ plant }) => plant.id);
  expect(running(undefined)).toEqual(['13']);
  expect(running([{ plant: '04', coal: 0 }])).toEqual(['04']);
  expect(running([{ plant: '05', coal: 0 }])).toEqual(['13']);
});

test.each([
  [{ plants: ['04'] }, [], true],
  [{ plants: ['04'] }, ['coal'], true],
  [{ plants: ['04'] }, ['coal', 'coal'], false],
  [{ plants: ['04'], money: 0 }, [], false],
  [{ plants: ['04', '27'], cities: ['boston'] }, [], false],
])('with %j, buying %j is questioned: %s', (player, fuel, asks) => {
  const { state } = position({ phase: 'fuel', players: [{}, player] });
  expect(withoutFuel(planOf(state, 1, draft({ fuel }))) !== undefined).toBe(asks);
});

test.each([
  [{ cities: ['boston'] }, 'hydro-20', true],
  [{ cities: ['buffalo'] }, 'hydro-20', false],
  [{ cities: ['buffalo'] }, 'hydro-47', true],
  [{ cities: ['buffalo'], plants: ['hydro-29'] }, 'hydro-20', true],
  [{}, '18', false],
])('with %j, buying %s is questioned: %s', (player, plant, asks) => {
  const { state } = position({ players: [player, {}] });
  expect(withoutWater(state, 0, plantOf(plant)) !== undefined).toBe(asks);
});

test.each([
  ['13', 1, undefined],
  ['22', 2, 'Ada powers 2. A tie'],
  ['27', 3, 'Ada powers 3.'],
  ['27', 1, 'Ada has yet to build, and has fuel for 3.'],
])('ending the game against plant %s in %i cities says %s', (plant, count, words) => {
  const cities = position({ players: [{}, {}] }).state.setting.network.cities.map(({ id }) => id);
  const rival = { plants: [plant], cities: cities.slice(0, count) };
  const ender = { money: 200, plants: ['18'], cities: cities.slice(0, 16) };
  const { state } = position({ phase: 'build', step: 2, market: [], players: [rival, {}, ender] });
  const caution = (ids) =>
    endsAndLoses(state, planOf(state, 2, draft({ cities: ids })), naming(NAMES));
  expect(caution([])).toBeUndefined();
  expect(caution([cities[16]])?.reason).toEqual(words && expect.stringContaining(words));
});
