import type { FastifyInstance } from 'fastify';
import type { LiveTables } from './live-tables.ts';

/** Earlier moments of a table, as the caller knew them. */
export function replayRoutes(_app: FastifyInstance, _tables: LiveTables): void {}
