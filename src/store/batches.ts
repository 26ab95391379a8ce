/** Few enough for either database's limit on parameters, and for SQLite not to hold up the server. */
export const ROWS_PER_QUERY = 100;

export function* batches<Item>(items: readonly Item[], size = ROWS_PER_QUERY): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
