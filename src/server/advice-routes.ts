import type { FastifyInstance } from 'fastify';
import { HINTS_PER_MINUTE } from '../api/limits.ts';
import type { Hint } from '../core/bots.ts';
import { type AtTable, member, TABLE } from './callers.ts';
import { Denial } from './denial.ts';
import type { Needs } from './needs.ts';
import type { Reviews } from './reviews.ts';
import type { Table } from './table.ts';

/** What the bots do for people: hints during a game, and a review after it. */
export function adviceRoutes(
  app: FastifyInstance,
  { tables, bots }: Needs,
  reviews: Reviews,
): void {
  app.post<AtTable>(`${TABLE}/review`, (request) => reviews.ask(request.params.id));

  const limited = { config: { rateLimit: { max: HINTS_PER_MINUTE } } };
  app.post<AtTable>(
    `${TABLE}/hint`,
    limited,
    async (request): Promise<Hint & { index: number }> => {
      const { seat, index, ...question } = await tables.read(request.params.id, (table) => {
        const seat = table.seatOf(member(table, request));
        if (!table.created.hints)
          throw new Denial(403, 'The host has not allowed hints at this table.');
        if (!table.match || seat === null || seat !== table.status().toAct) {
          throw new Denial(409, 'A hint is for the seat whose turn it is.');
        }
        return { seat, index: table.index, game: table.game.id, view: table.match.view(seat) };
      });
      const hint = await bots.hint(question);
      // The hint is handed over only once the others can know that it was taken.
      const log = (table: Table) => {
        if (table.index !== index) throw new Denial(409, 'The game has moved on.');
        const logged = table.course?.last.notes?.at(-1);
        const again = logged?.type === 'hinted' && logged.seat === seat;
        return again ? undefined : ({ type: 'hinted', seat } as const);
      };
      return tables.write(request.params.id, log, () => ({ ...hint, index }));
    },
  );
}
