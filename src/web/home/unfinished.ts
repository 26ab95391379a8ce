import type { Summary } from '../../api/answers.ts';
import { RequestFailure } from '../net/http.ts';
import { fetchSummary } from '../net/tables.ts';
import { inherit, keep, keptTables, recall } from '../storage.ts';

export interface Unfinished {
  summary: Summary;
  myTurn: boolean;
}

async function lookUp(id: string): Promise<Unfinished[]> {
  const { seatTokens = [], hostToken } = recall(id) ?? {};
  const tokens = seatTokens.length > 0 ? seatTokens : [hostToken];
  try {
    const summaries = await Promise.all(tokens.map((token) => fetchSummary(id, token)));
    const [summary] = summaries;
    const myTurn = summaries.some(({ seat, toAct }) => seat !== null && seat === toAct);
    if (!summary?.over) return summary ? [{ summary, myTurn }] : [];
    keep(id, { finished: true });
    return summary.rematch && inherit(summary.rematch, id) ? lookUp(summary.rematch) : [];
  } catch (error) {
    // Its tokens are kept: the server may be running on another database for now.
    if (error instanceof RequestFailure && !error.passing) return [];
    throw error;
  }
}

/** This browser's tables that are still going, those that wait for it first. */
export async function unfinishedTables(): Promise<Unfinished[]> {
  const kept = keptTables().filter(({ finished }) => !finished);
  const tables = await Promise.all(kept.map(({ id }) => lookUp(id)));
  return tables.flat().sort((a, b) => Number(b.myTurn) - Number(a.myTurn));
}
