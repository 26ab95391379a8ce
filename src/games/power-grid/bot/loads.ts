import type { Plant } from '../rules/plants.ts';
import { capacityOf } from '../rules/running.ts';
import type { Player } from '../rules/state.ts';
import type { Room } from '../rules/storage.ts';

/** Some of a player's plants run together: what they burn, and what they power. */
export interface Load extends Room {
  plants: readonly Plant[];
  output: number;
}

const known = new WeakMap<readonly Plant[], Load[]>();

/** Every set of a player's plants that burn fuel, the empty set first. */
export function loadsOf({ plants }: Pick<Player, 'plants'>): Load[] {
  const kept = known.get(plants);
  if (kept) return kept;
  const loads: Load[] = [
    { plants: [], output: 0, coal: 0, oil: 0, garbage: 0, uranium: 0, hybrid: 0 },
  ];
  for (const plant of plants) {
    const { kind, burns, powers } = plant;
    for (const load of burns > 0 ? [...loads] : []) {
      loads.push({
        plants: [...load.plants, plant],
        output: load.output + powers,
        coal: load.coal + (kind === 'coal' ? burns : 0),
        oil: load.oil + (kind === 'oil' ? burns : 0),
        garbage: load.garbage + (kind === 'garbage' ? burns : 0),
        uranium: load.uranium + (kind === 'uranium' ? burns : 0),
        hybrid: load.hybrid + (kind === 'hybrid' ? burns : 0),
      });
    }
  }
  known.set(plants, loads);
  return loads;
}

/** What the plants that burn nothing power. */
export function greenOutput({ plants }: Pick<Player, 'plants'>, water: number): number {
  return capacityOf({ plants, water }) - (loadsOf({ plants }).at(-1)?.output ?? 0);
}

export function isFuelled(load: Load, { fuel }: Player): boolean {
  const [coal, oil] = [fuel.coal - load.coal, fuel.oil - load.oil];
  const others = fuel.garbage >= load.garbage && fuel.uranium >= load.uranium;
  return others && coal >= 0 && oil >= 0 && coal + oil >= load.hybrid;
}

/** The rules' `fuelledOutput`, by counting tokens rather than trying runs. */
export function outputNow(player: Player, water = player.water): number {
  let most = 0;
  for (const load of loadsOf(player)) {
    if (load.output > most && isFuelled(load, player)) most = load.output;
  }
  return most + greenOutput(player, water);
}
