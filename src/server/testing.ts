import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import * as tasks from '../games/bot-tasks.ts';
import { botPlan } from '../games/bots.ts';
import { GAMES } from '../games/rules.ts';
import { newStore } from '../store/testing.ts';
import { buildServer } from './app.ts';

export const ADA = { name: 'Ada' };
export const BO = { name: 'Bo' };
export const BOT = { bot: 'easy' };
export const OPEN = { open: true };

/** The real bots, on the test's own thread. */
export const BOTS = { ...tasks, standIn: ({ game, view }) => botPlan(game, 'easy', view) };

export { newStore };

/** A server on loopback for one test, and a client for it. */
export async function startServer(settings = {}) {
  const store = settings.store ?? (await newStore());
  const app = await buildServer({ games: GAMES, bots: BOTS, rateLimit: true, ...settings, store });
  onTestFinished(() => app.close());
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });

  async function ask(method, url, { token, body, headers } = {}) {
    const authorization = token ? { authorization: `Bearer ${token}` } : {};
    const response = await app.inject({
      method,
      url,
      body,
      headers: { ...authorization, ...headers },
    });
    return { status: response.statusCode, body: response.json() };
  }

  async function listen(id, tokens, options) {
    const socket = new WebSocket(
      `${origin.replace('http', 'ws')}/api/tables/${id}/socket`,
      options,
    );
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(data)));
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'listen', tokens }));
    await once(socket, 'message');
    return { socket, heard };
  }

  /** A client for one table; `tokens` are by seat. */
  function at(id, tokens = [], hostToken = undefined) {
    const call = (method, path, token, body) =>
      ask(method, `/api/tables/${id}${path}`, { token, body });
    const get = async (token) => (await call('GET', '', token)).body;
    const send = (token, index, move) => call('POST', '/moves', token, { index, move });
    /** Makes the first legal move, if a seat with a token is to act. */
    async function step() {
      const token = tokens[(await get()).toAct];
      const { index, legal } = await get(token);
      return legal ? send(token, index, legal[0]) : new Promise(setImmediate);
    }
    async function finish() {
      while (!(await get()).over) await step();
    }
    return { id, tokens, hostToken, call, get, send, step, finish };
  }

  /** Seat 0 starts, unless the options say otherwise. */
  async function create(seats, options = { longestHair: 0 }, game = 'aquarius', hints = undefined) {
    const { body } = await ask('POST', '/api/tables', { body: { game, options, seats, hints } });
    return at(
      body.id,
      body.seats.map(({ token }) => token),
      body.hostToken,
    );
  }

  /** A table whose deal is known, with the `status` and `body` of the answer that made it. */
  async function playOn(record, seats = record.players.map((name) => ({ name }))) {
    const answer = await ask('POST', '/api/imports', { body: { record, seats } });
    const tokens = answer.body.seats?.map(({ token }) => token);
    return { ...answer, ...at(answer.body.id, tokens, answer.body.hostToken) };
  }

  return { app, store, ask, listen, at, create, playOn };
}
