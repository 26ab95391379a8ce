import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MIN_CLOCK_SECONDS } from '../src/api/limits.ts';
import { guessChance, pick } from '../src/core/chance.ts';
import { range } from '../src/core/lists.ts';
import { replay } from '../src/core/match.ts';
import { GAMES } from '../src/games/rules.ts';
import { Follower } from './follower.mjs';
import { Person } from './person.mjs';
import { PATIENCE_MS, until } from './until.mjs';

const TABLES_AT_ONCE = 12;
const MOVES_DOUBLED = 5;
const ANSWER_MS = 5000;
const RETRY_MS = 100;
const OPTIONS = { hyperburg: { tiles: 20 } };
const SEATS = [{ name: 'Ada' }, { open: true }, { bot: 'easy' }];

function shortRecord(game, chance) {
  const head = { format: 1, game: game.id, players: ['A', 'B', 'C'], options: OPTIONS[game.id] };
  const match = replay(GAMES, { ...head, seed: String(chance.below(2 ** 30)) });
  for (const _ of range(6)) match.play(pick(chance, game.legal(match.state)));
  return match.record();
}

/** The clients: at each table two people, a bot and a spectator. A finished table makes way for a new one. */
export class Crowd {
  playing = true;
  /** For each table whose making was acknowledged: what was sent to it, and who follows it. */
  ledgers = [];
  /** Moves acknowledged, and requests that failed with a 5xx. */
  counts = { moves: 0, failures: 0 };
  #servers;
  #chance;
  #complain;
  #doublings = [];
  #rooms;
  #closed = false;

  constructor(servers, seed, complain) {
    this.#servers = servers;
    this.#chance = guessChance(`crowd ${seed}`);
    this.#complain = complain;
    this.#rooms = range(TABLES_AT_ONCE).map(async (room) => {
      try {
        for (let round = 0; this.playing; round++)
          await this.#host(room, `${seed} ${room} ${round}`);
      } catch (error) {
        if (!this.#closed) complain(`A client gave up: ${error.message}`);
      }
    });
  }

  /** Resolves once a count has risen by `more`. */
  next(count, more = 1) {
    const goal = this.counts[count] + more;
    return until(`${more} more ${count}`, () => this.counts[count] >= goal);
  }

  /** The next few moves are each sent along with a `duplicate`, or with another to `race` them. */
  double(how) {
    this.#doublings = range(MOVES_DOUBLED).map(() => how);
    return until('moves to double', () => this.#doublings.length === 0);
  }

  takeDoubling() {
    return this.#doublings.pop();
  }

  /** Nobody will look at this table again, so only the servers' own polling can see it to its end. */
  async leaveBotsPlaying({ origin }) {
    const { id: game } = pick(this.#chance, GAMES);
    const body = { game, options: OPTIONS[game], seats: [{ bot: 'easy' }, { bot: 'easy' }] };
    const made = await this.ask('POST', 'tables', body, undefined, () => origin);
    this.ledgers.push({ id: made.body.id, sent: [], said: [], followers: [] });
  }

  /** Gives nothing if the answer is lost, or is a fault of the server's. */
  async askOnce(method, path, body, token, origin = this.#someOrigin()) {
    const answer = await fetch(`${origin}/api/${path}`, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    })
      .then(async (response) => ({ status: response.status, body: await response.json() }))
      .catch(() => undefined);
    if (answer?.status >= 500) this.counts.failures++;
    else if (answer?.status >= 400 && answer.status !== 409) {
      this.#complain(`${method} ${path} got ${answer.status}: ${answer.body.message}`);
    }
    return answer?.status < 500 ? answer : undefined;
  }

  /** Asks until it has an answer. */
  async ask(method, path, body, token, origin = this.#someOrigin) {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline && !this.#closed) {
      const answer = await this.askOnce(method, path, body, token, origin());
      if (answer) return answer;
      await sleep(RETRY_MS);
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  /** The people stop, each once its last request is answered. Their sockets stay open. */
  async rest() {
    this.playing = false;
    await Promise.all(this.#rooms);
  }

  async close() {
    this.#closed = true;
    await this.rest();
    for (const follower of this.ledgers.flatMap(({ followers }) => followers)) follower.close();
  }

  #someOrigin = () => pick(this.#chance, this.#servers).origin;

  /** The rooms go round the games. Of every four with one game, one has a clock and one imports. */
  async #host(room, seed) {
    const chance = guessChance(seed);
    const game = GAMES[room % GAMES.length];
    const clock = room % 4 === 0 ? { seconds: MIN_CLOCK_SECONDS } : null;
    const { body: made } = await (room % 4 === 1
      ? this.ask('POST', 'imports', { record: shortRecord(game, chance), seats: SEATS })
      : this.ask('POST', 'tables', {
          game: game.id,
          options: OPTIONS[game.id],
          seats: SEATS,
          clock,
        }));
    const tokens = [made.seats[0].token, randomBytes(16).toString('hex')];
    const follow = (token) => new Follower(game, made.id, token, this.#someOrigin);
    const followers = [follow(tokens[0]), follow()];
    const ledger = { id: made.id, game, sent: [], said: [], followers };
    this.ledgers.push(ledger);

    const joined = await this.ask('POST', `tables/${made.id}/join`, {
      name: 'Bo',
      token: tokens[1],
    });
    if (joined.status !== 200) throw new Error(`joining got: ${joined.body.message}`);
    followers.splice(1, 0, follow(tokens[1]));
    const people = tokens.map((token, seat) => {
      const own = guessChance(`${seed} ${seat}`);
      return new Person({ crowd: this, ledger, token, chance: own, follower: followers[seat] });
    });
    await Promise.all(people.map((person) => person.play()));
    const ended = () => followers.every(({ summary }) => summary?.over);
    await until('every follower to see the end', () => ended() || !this.playing);
    if (ended()) for (const follower of followers) follower.close();
  }
}
