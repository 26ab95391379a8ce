import type { Plant } from './plants.ts';
import type { Stock } from './terms.ts';

/** Room for each fuel alone, and room that takes coal or oil (PG-19). */
export interface Room extends Stock {
  hybrid: number;
}

function burnsInto(room: Room, { kind }: Plant, tokens: number): void {
  if (kind === 'coal') room.coal += tokens;
  else if (kind === 'oil') room.oil += tokens;
  else if (kind === 'garbage') room.garbage += tokens;
  else if (kind === 'uranium') room.uranium += tokens;
  else if (kind === 'hybrid') room.hybrid += tokens;
}

/** PG-19, NP-13 and NP-15. */
export function roomOf(plants: readonly Plant[]): Room {
  const room = { coal: 0, oil: 0, garbage: 0, uranium: 0, hybrid: 0 };
  let loads = 0;
  for (const plant of plants) loads = Math.max(loads, plant.loads);
  for (const plant of plants) {
    burnsInto(room, plant, plant.burns * loads);
    if (plant.produces) room[plant.produces] += plant.stores;
  }
  return room;
}

/** The room that is left for the rest of the phase once `plant` has run (PG-24). */
export function roomAfterRunning(room: Room, plant: Plant): Room {
  const left = { ...room };
  burnsInto(left, plant, -plant.burns);
  return left;
}

export function fits(fuel: Stock, room: Room): boolean {
  const mixed = Math.max(0, fuel.coal - room.coal) + Math.max(0, fuel.oil - room.oil);
  return fuel.garbage <= room.garbage && fuel.uranium <= room.uranium && mixed <= room.hybrid;
}

/** Whether one more token would fit beside fuel that fits. */
export function hasRoomFor(kind: keyof Stock, fuel: Stock, room: Room): boolean {
  if (kind === 'garbage') return fuel.garbage < room.garbage;
  if (kind === 'uranium') return fuel.uranium < room.uranium;
  const coal = fuel.coal + (kind === 'coal' ? 1 : 0);
  const oil = fuel.oil + (kind === 'oil' ? 1 : 0);
  return Math.max(0, coal - room.coal) + Math.max(0, oil - room.oil) <= room.hybrid;
}
