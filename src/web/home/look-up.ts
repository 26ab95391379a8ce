import type { SeatSummary, Summary } from '../../api/answers.ts';
import { RequestFailure } from '../net/http.ts';
import { fetchSummary } from '../net/tables.ts';
import { inherit, type KeptResult, keep, keptTables, recall, resultOf } from '../storage.ts';

export interface Unfinished {
  summary: Summary;
  myTurn: boolean;
}

export interface Finished extends KeptResult {
  id: string;
  visitedAt: number;
}

/** Nothing for a table or a seat that the server does not know. */
async function summaryFor(id: string, token: string | undefined): Promise<SeatSummary[]> {
  try {
    return [await fetchSummary(id, token)];
  } catch (error) {
    // The token is kept: the server may be running on another database for now.
    if (error instanceof RequestFailure && !error.passing) return [];
    throw error;
  }
}

function keepResult(summary: Summary, held: (number | null)[]): void {
  const { id, game, seats, winners, dealKnown } = summary;
  const players = seats
    .filter((occupant) => 'name' in occupant)
    .map(({ name, bot, away }, seat) => ({
      name,
      bot: away ? undefined : bot,
      mine: held.includes(seat),
      won: winners.includes(seat),
    }));
  resultOf(id).set({ game, players, dealKnown });
  keep(id, { finished: true });
}

async function lookUp(id: string): Promise<Unfinished[]> {
  const { seatTokens = [], hostToken } = recall(id) ?? {};
  const tokens = seatTokens.length > 0 ? seatTokens : [hostToken];
  const summaries = (await Promise.all(tokens.map((token) => summaryFor(id, token)))).flat();
  const [summary] = summaries;
  const myTurn = summaries.some(({ seat, toAct }) => seat !== null && seat === toAct);
  if (!summary?.over) return summary ? [{ summary, myTurn }] : [];
  keepResult(
    summary,
    summaries.map(({ seat }) => seat),
  );
  return summary.rematch && inherit(summary.rematch, id) ? lookUp(summary.rematch) : [];
}

/**
 * This browser's tables that are still going, those that wait for it first. One that has ended has
 * its result kept, and is never asked about again.
 */
export async function unfinishedTables(): Promise<Unfinished[]> {
  const kept = keptTables().filter(({ id }) => !resultOf(id).get());
  const tables = await Promise.all(kept.map(({ id }) => lookUp(id)));
  return tables.flat().sort((a, b) => Number(b.myTurn) - Number(a.myTurn));
}

/** The latest first. */
export function finishedTables(): Finished[] {
  return keptTables().flatMap(({ id, visitedAt }) => {
    const result = resultOf(id).get();
    return result ? [{ ...result, id, visitedAt }] : [];
  });
}
