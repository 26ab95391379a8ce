import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PassThrough } from 'node:stream';

/** A TCP relay from a port of its own to `target`, both on loopback, whose lines can be harmed. */
export class Relay {
  /** The port behind it, which may change. */
  target;
  #lines = new Set();
  #listener;

  /** `sieve` makes the stream that each line's answers pass through. */
  static async open(target, sieve = () => new PassThrough()) {
    const relay = new Relay();
    relay.target = target;
    relay.#listener = createServer({ noDelay: true }, (near) => relay.#join(near, sieve()));
    await once(relay.#listener.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get port() {
    return this.#listener.address().port;
  }

  cut() {
    for (const line of this.#lines) line.cut();
  }

  /** Requests still arrive, but their answers wait until the function returned is called. */
  stall() {
    const lines = [...this.#lines];
    for (const { near, answers } of lines) answers.unpipe(near);
    return () => {
      for (const { near, answers } of lines) if (!near.destroyed) answers.pipe(near);
    };
  }

  close() {
    this.#listener.close();
    this.cut();
  }

  #join(near, answers) {
    const far = connect({ host: '127.0.0.1', port: this.target, noDelay: true });
    const cut = () => {
      this.#lines.delete(line);
      near.destroy();
      far.destroy();
    };
    const line = { near, answers, cut };
    this.#lines.add(line);
    near.on('error', cut).on('close', cut).pipe(far);
    far.on('error', cut).pipe(answers).pipe(near);
  }
}
