import helmet from '@fastify/helmet';
import rateLimiter from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { MAX_BODY_BYTES, MAX_SOCKET_MESSAGE_BYTES, REQUESTS_PER_MINUTE } from '../api/limits.ts';
import type { Bots } from '../core/bots.ts';
import type { Game } from '../core/game.ts';
import { parseJson, REQUEST } from '../core/input.ts';
import type { Store } from '../store/store.ts';
import { adviceRoutes } from './advice-routes.ts';
import { Denial } from './denial.ts';
import { describeError } from './errors.ts';
import { eveningRoutes } from './evening-routes.ts';
import { LiveTables } from './live-tables.ts';
import { pageRoutes } from './pages.ts';
import { playRoutes } from './play-routes.ts';
import { replayRoutes } from './replay-routes.ts';
import { seatingRoutes } from './seating-routes.ts';
import { socketRoute } from './socket.ts';
import { Steward } from './steward.ts';

export interface Settings {
  store: Store;
  games: readonly Game[];
  bots: Bots;
  rateLimit: boolean;
  /** Where other devices reach a server on `port`, for invitations made at localhost. */
  sharedOrigin?(port: number): string | undefined;
  logging?: boolean;
}

const IDLE_MS = 10 * 60_000;

function sendError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, error } = describeError(thrown, request);
  reply.code(status).send(error);
}

async function guard(app: FastifyInstance, rateLimit: boolean): Promise<void> {
  await app.register(helmet, {
    // Most hosts are on plain HTTP, where these would blank the page or fill the console.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
    },
  });
  if (rateLimit) {
    await app.register(rateLimiter, {
      max: REQUESTS_PER_MINUTE,
      timeWindow: 60_000,
      errorResponseBuilder: (_, { max, after }) =>
        new Denial(429, `The limit is ${max} such requests a minute. Try again in ${after}.`),
    });
  }
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (_: FastifyRequest, body: string) => (body === '' ? undefined : parseJson(body, REQUEST)),
  );
  app.addHook('onRequest', async ({ url }, reply) => {
    if (url.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });
  app.setErrorHandler(sendError);
}

function runWhileOpen(app: FastifyInstance, tables: LiveTables, { store, bots }: Settings): void {
  const steward = new Steward({ tables, store, bots, report: (error) => app.log.error(error) });
  const sweeper = setInterval(() => tables.dropIdle(Date.now() - IDLE_MS), IDLE_MS / 10);
  app.addHook('onReady', async () => steward.start());
  app.addHook('onClose', async () => {
    clearInterval(sweeper);
    await steward.stop();
  });
}

/** The whole server, not yet listening. Closing it leaves the store open. */
export async function buildServer(settings: Settings): Promise<FastifyInstance> {
  const { store, games, rateLimit } = settings;
  const app = Fastify({
    logger: settings.logging ? { level: 'error', stream: process.stderr } : false,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    frameworkErrors: sendError,
  });
  const tables = new LiveTables(store, games);

  await guard(app, rateLimit);
  await app.register(websocket, { options: { maxPayload: MAX_SOCKET_MESSAGE_BYTES } });
  seatingRoutes(app, tables, games);
  playRoutes(app, tables);
  eveningRoutes(app, tables);
  replayRoutes(app, tables);
  adviceRoutes(app, tables, settings.bots);
  socketRoute(app, tables, rateLimit);
  await pageRoutes(app, tables);
  app.get('/api/site', async ({ socket }) => ({
    sharedOrigin: settings.sharedOrigin?.(socket.localPort ?? 0) ?? null,
  }));
  app.get('/healthz', async () => {
    await store.ping();
    return { ok: true };
  });
  runWhileOpen(app, tables, settings);
  return app;
}
