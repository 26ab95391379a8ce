import type { FastifyRequest } from 'fastify';
import { Denial } from './denial.ts';
import type { Table } from './table.ts';
import { hashToken } from './tokens.ts';

export const TABLE = '/api/tables/:id';
export type AtTable = { Params: { id: string } };
export type AtSeat = { Params: { id: string; seat: string } };

/** The hash of the caller's token, if it sent one. A token that opens nothing here is refused. */
export function caller(table: Table, request: FastifyRequest): string | undefined {
  const { authorization } = request.headers;
  if (authorization === undefined) return undefined;
  const hash = hashToken(authorization.replace(/^Bearer +/i, ''));
  if (table.isHost(hash) || table.seatOf(hash) !== null) return hash;
  throw new Denial(401, 'That token belongs to no seat at this table.');
}

export function member(table: Table, request: FastifyRequest): string {
  const hash = caller(table, request);
  if (!hash) throw new Denial(401, 'This needs your token, as "Authorization: Bearer …".');
  return hash;
}

export function requireHost(table: Table, request: FastifyRequest): void {
  if (!table.isHost(member(table, request))) throw new Denial(403, 'Only the host may do this.');
}
