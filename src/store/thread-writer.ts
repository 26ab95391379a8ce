import { Worker } from 'node:worker_threads';
import type { Append, Writer } from './writer.ts';

/** A parcel this full leaves at once, so that it is written while the next is filled. */
const PARCEL_SIZE = 32;

/** To the thread. The appends are JSON, which crosses faster than objects do. */
export interface Sent {
  number: number;
  appends: string;
}

/** From the thread. The driver's own errors would arrive without their message. */
export type Receipt = { number: number } & (
  | { won: boolean[] }
  | { fault: { message: string; code?: string } }
);

interface Waiting {
  append: Append;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/**
 * Writes to an SQLite file from a thread apart (`sqlite-thread.ts`). The driver holds up its thread
 * until the disk has answered, and meanwhile the server has other tables to serve.
 */
export class ThreadWriter implements Writer {
  readonly #path: string;
  #thread: Worker | undefined;
  #filling: Waiting[] = [];
  readonly #sent = new Map<number, Waiting[]>();
  #count = 0;
  #closed = false;

  constructor(path: string) {
    this.#path = path;
    this.#thread = this.#start();
  }

  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The store is closed');
      const size = this.#filling.push({ append, resolve, reject });
      if (size === 1) setImmediate(() => this.#send());
      else if (size === PARCEL_SIZE) this.#send();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#send();
    const thread = this.#thread;
    if (thread) await new Promise((resolve) => thread.on('exit', resolve).postMessage(null));
  }

  #send(): void {
    const parcel = this.#filling;
    if (parcel.length === 0) return;
    this.#filling = [];
    const number = this.#count++;
    this.#sent.set(number, parcel);
    const appends = JSON.stringify(parcel.map(({ append }) => append));
    this.#thread ??= this.#start();
    this.#thread.postMessage({ number, appends } satisfies Sent);
  }

  #receive(receipt: Receipt): void {
    for (const [place, { resolve, reject }] of (this.#sent.get(receipt.number) ?? []).entries()) {
      if ('won' in receipt) resolve(receipt.won[place] === true);
      else reject(Object.assign(new Error(), receipt.fault));
    }
    this.#sent.delete(receipt.number);
  }

  /** If it dies, what it was sent fails, though it may be on disk; the next parcel starts another. */
  #start(): Worker {
    let cause: unknown = new Error('The thread that writes has stopped');
    return new Worker(new URL('sqlite-thread.js', import.meta.url), { workerData: this.#path })
      .on('message', (receipt: Receipt) => this.#receive(receipt))
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        this.#thread = undefined;
        for (const { reject } of [...this.#sent.values()].flat()) reject(cause);
        this.#sent.clear();
      });
  }
}
