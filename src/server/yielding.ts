import { setImmediate as nextTurn } from 'node:timers/promises';

const BATCH = 250;

/** For a long replay, which must let other tables have a turn now and then. */
export async function yielding<Item>(
  items: readonly Item[],
  each: (item: Item) => unknown,
): Promise<void> {
  for (const [done, item] of items.entries()) {
    await each(item);
    if (done % BATCH === BATCH - 1) await nextTurn();
  }
}
