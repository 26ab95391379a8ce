import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { CLOSE_UNKNOWN_TABLE, type SocketMessage } from '../api/answers.ts';
import { HEARTBEAT_MS, SOCKET_MESSAGES_PER_MINUTE } from '../api/limits.ts';
import { listenMessage } from '../api/requests.ts';
import { parse, parseJson, REQUEST } from '../core/input.ts';
import { Audience, type Listener } from './audience.ts';
import { Denial } from './denial.ts';
import { describeError } from './errors.ts';
import type { LiveTables } from './live-tables.ts';
import { hashToken } from './tokens.ts';

const CLOSE_POLICY = 1008;
const CLOSE_SERVER_ERROR = 1011;
/** A client this far behind has stopped reading; it gets the whole table when it comes back. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
const MESSAGE = { ...REQUEST, name: 'The message' };

/** Browsers let any site open a socket, and say which one did. Other clients send no origin. */
async function checkOrigin({ headers: { origin, host } }: FastifyRequest): Promise<void> {
  if (origin === undefined || (URL.canParse(origin) && new URL(origin).host === host)) return;
  throw new Denial(403, "Only Trefoil's own pages may open this socket.");
}

function sender(socket: WebSocket): Listener['send'] {
  return (message: SocketMessage) => {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  };
}

/** Tells the page that the line is alive, and drops a client that no longer answers. */
function keepAlive(socket: WebSocket, send: Listener['send']): void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
    send({ type: 'beat' });
  }, HEARTBEAT_MS);
  socket.on('pong', () => {
    answered = true;
  });
  socket.on('close', () => clearInterval(timer));
}

/** Counts a message, and says whether it is within `perMinute`. */
function allowance(perMinute: number): () => boolean {
  let minuteEnds = 0;
  let count = 0;
  return () => {
    if (Date.now() >= minuteEnds) [minuteEnds, count] = [Date.now() + 60_000, 0];
    return ++count <= perMinute;
  };
}

/** The live socket. A client only says who is listening; every write is an HTTP request. */
export function socketRoute(app: FastifyInstance, tables: LiveTables, rateLimit: boolean): void {
  const audience = new Audience();
  tables.observe((table, entry) => audience.tell(table, entry));

  const options = { websocket: true, preValidation: checkOrigin } as const;
  app.get<{ Params: { id: string } }>('/api/tables/:id/socket', options, (socket, request) => {
    const { id } = request.params;
    const listener: Listener = { tokenHashes: [], send: sender(socket) };
    const allowed = allowance(rateLimit ? SOCKET_MESSAGES_PER_MINUTE : Number.POSITIVE_INFINITY);
    keepAlive(socket, listener.send);

    socket.on('close', () => audience.dismiss(id, listener));
    socket.on('message', async (data) => {
      if (!allowed()) {
        return socket.close(CLOSE_POLICY, `Over ${SOCKET_MESSAGES_PER_MINUTE} messages a minute`);
      }
      try {
        const { tokens } = parse(listenMessage, parseJson(String(data), MESSAGE), MESSAGE);
        await tables.read(id, (table) => {
          listener.tokenHashes = tokens.map(hashToken);
          if (socket.readyState === socket.OPEN) audience.admit(table, listener);
        });
      } catch (thrown) {
        const { status, error } = describeError(thrown, request);
        listener.send({ type: 'error', error });
        if (status === 404) socket.close(CLOSE_UNKNOWN_TABLE);
        if (status >= 500) socket.close(CLOSE_SERVER_ERROR);
      }
    });
  });
}
