import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Denial } from './denial.ts';
import type { LiveTables } from './live-tables.ts';

/** This path leads to the built pages from `src/server/` and from `dist/server/` alike. */
const BUILT_PAGES = fileURLToPath(new URL('../../dist/web/', import.meta.url));

/** Every page is the same shell, which is never cached; the files that it names never change. */
function sendShell(reply: FastifyReply, status = 200): FastifyReply {
  return reply
    .code(status)
    .header('cache-control', 'no-cache')
    .sendFile('index.html', BUILT_PAGES, { cacheControl: false, etag: false, lastModified: false });
}

export async function pageRoutes(app: FastifyInstance, tables: LiveTables): Promise<void> {
  await app.register(fastifyStatic, {
    root: `${BUILT_PAGES}assets`,
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });

  app.get('/', (_, reply) => sendShell(reply));
  app.get('/new/:game', (_, reply) => sendShell(reply));
  app.get('/rules/:game', (_, reply) => sendShell(reply));
  app.get('/learn/:game/:lesson?', (_, reply) => sendShell(reply));
  app.get('/print/:game', (_, reply) => sendShell(reply));
  app.get('/t/:id/review', (_, reply) => sendShell(reply));
  app.get<{ Params: { id: string } }>('/t/:id', async (request, reply) => {
    const status = await tables
      .read(request.params.id, () => 200)
      .catch((error) => (error instanceof Denial ? error.status : 500));
    return sendShell(reply, status);
  });

  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    const wantsPage = method === 'GET' && headers.accept?.includes('text/html');
    if (wantsPage && !url.startsWith('/api/')) return sendShell(reply, 404);
    throw new Denial(404, 'There is nothing at this address.');
  });
}
