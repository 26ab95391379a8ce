import { expect, test } from 'vitest';
import { range } from '../../../../core/lists.ts';
import { BOARDS } from '../../rules/boards.ts';
import { regionSets } from '../../rules/regions.ts';
import { BOARD_IDS, SEATS } from '../../rules/terms.ts';
import { loadGeometry, placeOf } from './geometry.ts';
import { ARROWS, nearestCity } from './nearest-city.ts';

test.each(BOARD_IDS)('on %s the arrows lead from every city to every other', async (id) => {
  const geometry = await loadGeometry(id);
  const areas = range(SEATS.max + 1)
    .slice(SEATS.min)
    .flatMap((players) => regionSets(BOARDS[id], players));
  const distinct = new Map(areas.map((area) => [area.regions.join(), area]));
  const stranded = [...distinct.values()].flatMap(({ regions, cities: inPlay }) => {
    const cities = inPlay.map((city) => ({ id: city.id, place: placeOf(geometry, city.id) }));
    const leads = new Map(
      cities.map((city) => [
        city,
        Object.values(ARROWS).flatMap((arrow) => nearestCity(cities, city.place, arrow) ?? []),
      ]),
    );
    const missed = cities.flatMap((start) => {
      const reached = new Set([start]);
      for (const city of reached) for (const next of leads.get(city)) reached.add(next);
      return cities.filter((city) => !reached.has(city));
    });
    return [...new Set(missed)].map((city) => `${city.id} in ${regions}`);
  });
  expect(stranded).toEqual([]);
});
