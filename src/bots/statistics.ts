import { sum } from '../core/lists.ts';

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** By how much one series exceeds another drawn on the same luck, and the standard error of that. */
export function pairedLead(a: readonly number[], b: readonly number[]) {
  const gaps = a.slice(0, b.length).map((value, trial) => value - (b[trial] ?? 0));
  const lead = mean(gaps);
  const variance = sum(gaps.map((gap) => (gap - lead) ** 2)) / (gaps.length - 1);
  return { lead, error: Math.sqrt(variance / gaps.length) };
}

/** The mean of each place over several lists. */
export function meanOfEach(lists: readonly (readonly number[])[]): number[] {
  return (lists[0] ?? []).map((_, place) => mean(lists.map((list) => list[place] ?? 0)));
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a share seen in so many games. */
export function interval(share: number, games: number): [low: number, high: number] {
  const pull = Z_95 ** 2 / games;
  const middle = share + pull / 2;
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return [Math.max(0, (middle - reach) / (1 + pull)), Math.min(1, (middle + reach) / (1 + pull))];
}
