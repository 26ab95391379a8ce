import { setImmediate as nextTurn } from 'node:timers/promises';

const BATCH = 250;

/** For a long replay, which must let other tables have a turn now and then. */
export async function inBatches<Item>(
  items: readonly Item[],
  each: (item: Item) => void,
): Promise<void> {
  for (const [done, item] of items.entries()) {
    each(item);
    if (done % BATCH === BATCH - 1) await nextTurn();
  }
}
