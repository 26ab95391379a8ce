import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Created, Joined, SeatSummary } from '../api/answers.ts';
import { NEW_TABLES_PER_MINUTE } from '../api/limits.ts';
import { createRequest, joinRequest, moveRequest, seatRequest } from '../api/requests.ts';
import type { Game } from '../core/game.ts';
import { parse, REQUEST } from '../core/input.ts';
import { findGame } from '../core/record.ts';
import { Denial } from './denial.ts';
import type { LiveTables } from './live-tables.ts';
import { moveEntry } from './moving.ts';
import { create, join, rematchOf, setSeat, start } from './seating.ts';
import type { Table } from './table.ts';
import { hashToken, newToken } from './tokens.ts';

type AtTable = { Params: { id: string } };
type AtSeat = { Params: { id: string; seat: string } };

const TABLE = '/api/tables/:id';
const MAKES_TABLES = { config: { rateLimit: { max: NEW_TABLES_PER_MINUTE } } };
const tableQuery = z.object({ legal: z.enum(['0', '1']).default('1') });

/** The hash of the caller's token, if it sent one. A token that opens nothing here is refused. */
function caller(table: Table, request: FastifyRequest): string | undefined {
  const { authorization } = request.headers;
  if (authorization === undefined) return undefined;
  const hash = hashToken(authorization.replace(/^Bearer +/i, ''));
  if (table.isHost(hash) || table.seatOf(hash) !== null) return hash;
  throw new Denial(401, 'That token belongs to no seat at this table.');
}

function member(table: Table, request: FastifyRequest): string {
  const hash = caller(table, request);
  if (!hash) throw new Denial(401, 'This needs your token, as "Authorization: Bearer …".');
  return hash;
}

function requireHost(table: Table, request: FastifyRequest): void {
  if (!table.isHost(member(table, request))) throw new Denial(403, 'Only the host may do this.');
}

function summaryFor(table: Table, request: FastifyRequest): SeatSummary {
  return { ...table.summary(), seat: table.seatOf(caller(table, request)) };
}

export function seatingRoutes(app: FastifyInstance, tables: LiveTables, games: readonly Game[]) {
  app.post('/api/tables', MAKES_TABLES, async (request, reply): Promise<Created> => {
    const wanted = parse(createRequest, request.body, REQUEST);
    const { entry, answer } = create(findGame(games, wanted.game, REQUEST), wanted);
    const id = await tables.create(entry);
    reply.code(201);
    return { id, ...answer };
  });

  app.post<AtTable>(`${TABLE}/join`, (request): Promise<Joined> => {
    const { name, token = newToken() } = parse(joinRequest, request.body, REQUEST);
    const hash = hashToken(token);
    return tables.write(
      request.params.id,
      (table) => join(table, name, hash),
      (table) => ({ seat: table.seatOf(hash) ?? 0, token }),
    );
  });

  app.put<AtSeat>(`${TABLE}/seats/:seat`, (request) => {
    const decide = (table: Table) => {
      requireHost(table, request);
      return setSeat(table, Number(request.params.seat), parse(seatRequest, request.body, REQUEST));
    };
    return tables.write(request.params.id, decide, (table) => table.summary());
  });

  app.post<AtTable>(`${TABLE}/start`, (request) => {
    const decide = (table: Table) => {
      requireHost(table, request);
      return start(table);
    };
    return tables.write(request.params.id, decide, (table) => table.summary());
  });

  app.post<AtTable>(`${TABLE}/rematch`, MAKES_TABLES, (request) =>
    tables.write(
      request.params.id,
      async (table) => {
        member(table, request);
        if (table.rematch) return undefined;
        return { type: 'rematch', table: await tables.create(rematchOf(table)) };
      },
      (table) => ({ id: table.rematch }),
    ),
  );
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

  app.post<AtTable>(`${TABLE}/moves`, (request) => {
    let index = 0;
    const decide = (table: Table) => {
      const seat = table.seatOf(member(table, request));
      const sent = parse(moveRequest, request.body, REQUEST);
      const move = parse(table.game.schemas.move, sent.move, { ...REQUEST, name: 'The move' });
      index = sent.index;
      return moveEntry(table, seat, index, move);
    };
    // A repeat gets the answer that the first sending got, wherever the game has gone since.
    return tables.write(request.params.id, decide, () => ({ index: index + 1 }));
  });

  app.get<AtTable>(`${TABLE}/record`, (request) =>
    tables.read(request.params.id, (table) => {
      if (table.match && table.status().over) return table.match.record();
      throw new Denial(403, 'The record holds the secrets, so it is shown once the game is over.');
    }),
  );
}
