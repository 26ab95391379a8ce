import { Problem } from '../core/problem.ts';

/** A request that is well formed but cannot be granted, with the HTTP status that says why. */
export class Denial extends Problem {
  readonly status: number;

  constructor(status: number, message: string) {
    super('bad-request', message);
    this.status = status;
  }
}
