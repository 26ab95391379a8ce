import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { ErrorBody } from '../api/answers.ts';
import { MAX_BODY_BYTES } from '../api/limits.ts';
import { Problem } from '../core/problem.ts';
import { Denial } from './denial.ts';
import { aboutRequest } from './logs.ts';

const sentences = (bodyLimit = MAX_BODY_BYTES): Record<number, string> => ({
  413: `A request holds at most ${bodyLimit / 1024} kB.`,
  415: 'The body must be JSON, sent as application/json.',
});

/** What a client is told of anything thrown. A fault of ours is logged, and never shown. */
export function describeError(
  thrown: unknown,
  request: FastifyRequest,
): { status: number; error: ErrorBody } {
  if (thrown instanceof Denial) return { status: thrown.status, error: thrown.toJSON() };
  if (thrown instanceof Problem) {
    return { status: thrown.code === 'illegal-move' ? 422 : 400, error: thrown.toJSON() };
  }
  const { statusCode: status = 500, message } = thrown as FastifyError;
  if (status < 500) {
    const sentence = sentences(request.routeOptions.bodyLimit)[status] ?? message;
    return { status, error: { code: 'bad-request', message: sentence } };
  }
  request.log.error({ ...aboutRequest(request), err: thrown }, 'A request failed');
  const error = { code: 'server-error', message: 'The server has a fault. Try again.' } as const;
  return { status: 500, error };
}

export function sendError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, error } = describeError(thrown, request);
  reply.code(status).send(error);
}
