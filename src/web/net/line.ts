import ReconnectingSocket from 'partysocket/ws';
import { CLOSE_UNKNOWN_TABLE, type SocketMessage } from '../../api/answers.ts';
import { HEARTBEAT_MS } from '../../api/limits.ts';
import type { ListenMessage } from '../../api/requests.ts';
import { tablePath } from './tables.ts';

interface Ears {
  tokens(): string[];
  hear(message: SocketMessage): void;
  /** The line is down; unless the table is unknown, it will be tried again. */
  lost(unknownTable: boolean): void;
}

const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** A table's socket, opened again whenever it drops or falls silent. */
export class Line {
  readonly #socket: ReconnectingSocket;
  readonly #ears: Ears;
  readonly #closing = new AbortController();
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, ears: Ears) {
    const address = `${location.origin.replace(/^http/, 'ws')}/api/${tablePath(id)}/socket`;
    const { signal } = this.#closing;
    this.#ears = ears;
    this.#socket = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 400 + Math.random() * 400,
      maxReconnectionDelay: 4000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => this.listen();
    this.#socket.onmessage = ({ data }) => {
      this.#expectNewsWithin(SILENCE_MS);
      ears.hear(JSON.parse(data));
    };
    this.#socket.onclose = ({ code }) => {
      clearTimeout(this.#watchdog);
      if (code === CLOSE_UNKNOWN_TABLE) this.close();
      ears.lost(code === CLOSE_UNKNOWN_TABLE);
    };
    addEventListener('online', () => this.#socket.reconnect(), { signal });
    // A phone that wakes may hold a socket that died while it slept.
    document.addEventListener('visibilitychange', () => document.hidden || this.listen(), {
      signal,
    });
  }

  /** Says who is listening; the server answers with the whole table. */
  listen(): void {
    const message: ListenMessage = { type: 'listen', tokens: this.#ears.tokens() };
    this.#socket.send(JSON.stringify(message));
    this.expectNews();
  }

  /** For when the server is known to have something to say. */
  expectNews(): void {
    this.#expectNewsWithin(HEARTBEAT_MS / 2);
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#watchdog);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #expectNewsWithin(ms: number): void {
    clearTimeout(this.#watchdog);
    if (!this.#closing.signal.aborted)
      this.#watchdog = setTimeout(() => this.#socket.reconnect(), ms);
  }
}
