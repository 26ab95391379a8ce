import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { SeatSummary } from '../api/answers.ts';
import { moveRequest, orderRequest, planRequest } from '../api/requests.ts';
import { parse, REQUEST } from '../core/input.ts';
import { type AtTable, caller, member, TABLE } from './callers.ts';
import { Denial } from './denial.ts';
import type { LiveTables } from './live-tables.ts';
import { judgeMoves, orderEntry } from './moving.ts';
import type { Table } from './table.ts';

const tableQuery = z.object({ legal: z.enum(['0', '1']).default('1') });

function summaryFor(table: Table, request: FastifyRequest): SeatSummary {
  return { ...table.summary(), seat: table.seatOf(caller(table, request)) };
}

export function playRoutes(app: FastifyInstance, tables: LiveTables) {
  app.get<AtTable>(`${TABLE}/summary`, (request) =>
    tables.read(request.params.id, (table) => summaryFor(table, request)),
  );

  app.get<AtTable>(TABLE, (request) => {
    const query = parse(tableQuery, request.query, REQUEST);
    return tables.read(request.params.id, (table) => {
      const { match, game } = table;
      const summary = summaryFor(table, request);
      const acts = match && summary.seat !== null && summary.seat === summary.toAct;
      const legal = acts && query.legal === '1' ? game.legal(match.state) : undefined;
      return { ...summary, view: match?.view(summary.seat) ?? null, legal };
    });
  });

  /** A repeat gets the answer that the first sending got, wherever the game has gone since. */
  function play(request: FastifyRequest<AtTable>, read: () => { index: number; moves: unknown[] }) {
    const answer = { index: 0, played: 0 };
    const decide = (table: Table) => {
      const seat = table.seatOf(member(table, request));
      const { index, moves } = read();
      const source = { ...REQUEST, name: 'The move' };
      const parsed = moves.map((move) => parse(table.game.schemas.move, move, source));
      const { entry, played } = judgeMoves(table, seat, index, parsed);
      Object.assign(answer, { index: index + played, played });
      return entry;
    };
    return tables.write(request.params.id, decide, () => answer);
  }

  app.post<AtTable>(`${TABLE}/moves`, async (request) => {
    const { index } = await play(request, () => {
      const sent = parse(moveRequest, request.body, REQUEST);
      return { index: sent.index, moves: [sent.move] };
    });
    return { index };
  });

  app.post<AtTable>(`${TABLE}/plans`, (request) =>
    play(request, () => parse(planRequest, request.body, REQUEST)),
  );

  app.put<AtTable>(`${TABLE}/order`, (request) => {
    const decide = (table: Table) => {
      const seat = table.seatOf(member(table, request));
      return orderEntry(table, seat, parse(orderRequest, request.body, REQUEST).order);
    };
    return tables.write(request.params.id, decide, () => ({}));
  });

  app.get<AtTable>(`${TABLE}/record`, (request) =>
    tables.read(request.params.id, (table) => {
      if (table.status().over) return table.record();
      throw new Denial(403, 'The record holds the secrets, so it is shown once the game is over.');
    }),
  );
}
