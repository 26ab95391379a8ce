import type { FastifyInstance } from 'fastify';
import type { Created, Joined } from '../api/answers.ts';
import { IMPORTS_PER_MINUTE, MAX_BODY_BYTES, NEW_TABLES_PER_MINUTE } from '../api/limits.ts';
import { createRequest, importRequest, joinRequest, seatRequest } from '../api/requests.ts';
import type { Game } from '../core/game.ts';
import { parse, REQUEST } from '../core/input.ts';
import { findGame, MAX_RECORD_BYTES } from '../core/record.ts';
import { type AtSeat, type AtTable, member, requireHost, TABLE } from './callers.ts';
import type { LiveTables } from './live-tables.ts';
import { create, join, playOn, rematchOf, setSeat, start } from './seating.ts';
import type { Table } from './table.ts';
import { hashToken, newToken } from './tokens.ts';

const MAKES_TABLES = { config: { makesTable: true, rateLimit: { max: NEW_TABLES_PER_MINUTE } } };
const TAKES_RECORDS = {
  bodyLimit: MAX_RECORD_BYTES + MAX_BODY_BYTES,
  config: { makesTable: true, rateLimit: { max: IMPORTS_PER_MINUTE } },
};

export function seatingRoutes(app: FastifyInstance, tables: LiveTables, games: readonly Game[]) {
  app.post('/api/tables', MAKES_TABLES, async (request, reply): Promise<Created> => {
    const wanted = parse(createRequest, request.body, REQUEST);
    const { entry, answer } = create(findGame(games, wanted.game, REQUEST), wanted);
    const id = await tables.create(entry);
    reply.code(201);
    return { id, ...answer };
  });

  app.post('/api/imports', TAKES_RECORDS, async (request, reply): Promise<Created> => {
    const wanted = parse(importRequest, request.body, REQUEST);
    const { entry, answer } = await playOn(games, wanted);
    const id = await tables.create(entry);
    reply.code(201);
    return { id, ...answer };
  });

  app.post<AtTable>(`${TABLE}/join`, (request): Promise<Joined> => {
    const wanted = parse(joinRequest, request.body, REQUEST);
    const { token = newToken() } = wanted;
    const hash = hashToken(token);
    return tables.write(
      request.params.id,
      (table) => join(table, wanted, hash),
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
