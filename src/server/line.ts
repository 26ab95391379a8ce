/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export class Line {
  /** Resolves when the last task now in line is done. */
  settled: Promise<unknown> = Promise.resolve();

  join<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.settled.then(task);
    this.settled = done.catch(() => undefined);
    return done;
  }
}
