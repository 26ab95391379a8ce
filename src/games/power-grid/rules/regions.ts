import { repeated } from '../../../core/lists.ts';
import { quoted } from '../../../core/problem.ts';
import type { Board } from './boards.ts';
import { type Network, networkOf } from './network.ts';
import { numbersFor } from './tables.ts';

function connected(board: Board, regions: readonly string[]): boolean {
  return networkOf(board, regions).distances[0]?.every(Number.isFinite) ?? false;
}

/** Why these regions cannot be the ones in play (PG-2), if they cannot. */
export function regionFault(
  board: Board,
  regions: readonly string[],
  players: number,
): string | undefined {
  const unknown = regions.find((id) => !board.regions.some((region) => region.id === id));
  if (unknown !== undefined) return `${board.name} has no region ${quoted(unknown)}.`;
  const twice = repeated(regions);
  if (twice) return `The region ${twice} is named twice.`;
  const needed = numbersFor(players).regions;
  if (regions.length !== needed)
    return `${players} players need ${needed} regions, not ${regions.length}.`;
  return connected(board, regions) ? undefined : 'The regions in play must join up into one whole.';
}

function choices(items: readonly string[], size: number): string[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, index) =>
    choices(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

const validSets = new Map<string, readonly Network[]>();

/** Every valid set of regions. Seeds pick from this order, so stored games depend on it. */
export function regionSets(board: Board, players: number): readonly Network[] {
  const key = `${board.id} ${players}`;
  const ids = board.regions.map(({ id }) => id);
  const sets =
    validSets.get(key) ??
    choices(ids, numbersFor(players).regions)
      .filter((regions) => connected(board, regions))
      .map((regions) => networkOf(board, regions));
  validSets.set(key, sets);
  return sets;
}
