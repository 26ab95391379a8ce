import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { REPLAYS_PER_MINUTE } from '../api/limits.ts';
import { MAX_MOVES_AHEAD, type ReplayAnswer } from '../api/replay.ts';
import { parse, REQUEST } from '../core/input.ts';
import { range } from '../core/lists.ts';
import { counted } from '../core/naming.ts';
import { Reel } from '../core/reel.ts';
import { type AtTable, caller, TABLE } from './callers.ts';
import { Denial } from './denial.ts';
import { Line } from './line.ts';
import type { LiveTables } from './live-tables.ts';
import { yielding } from './yielding.ts';

const count = z
  .string()
  .regex(/^\d{1,9}$/, 'expected a whole number')
  .transform(Number);
const replayQuery = z.object({
  move: count.default(0),
  ahead: count.pipe(z.number().max(MAX_MOVES_AHEAD)).default(0),
});

/** Earlier moments of a table, as the caller knew them. */
export function replayRoutes(app: FastifyInstance, tables: LiveTables): void {
  // Each replay holds a whole second copy of its game, so only one runs at a time.
  const line = new Line();

  const limited = { config: { rateLimit: { max: REPLAYS_PER_MINUTE } } };
  app.get<AtTable>(`${TABLE}/replay`, limited, async (request): Promise<ReplayAnswer> => {
    const { move, ahead } = parse(replayQuery, request.query, REQUEST);
    const { game, record, viewer } = await tables.read(request.params.id, (table) => {
      const viewer = table.seatOf(caller(table, request));
      if (!table.match) throw new Denial(409, 'This game has not started.');
      return { game: table.game, record: table.match.record(), viewer };
    });
    const moves = record.moves.length;
    if (move > moves) throw new Denial(409, `This game has only ${counted(moves, 'move')}.`);

    return line.join(async () => {
      // Or a long line of short replays would hold up the server like one long one.
      await nextTurn();
      const reel = new Reel(game, record);
      await yielding(range(move), (played) => reel.windTo(played));
      return { moves, ...reel.stretch(move, ahead, viewer) };
    });
  });
}
