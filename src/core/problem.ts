export type ProblemCode = 'bad-request' | 'bad-record' | 'illegal-move';

/** A problem as the engine protocol and the table API send it. */
export interface ProblemJson {
  code: ProblemCode;
  message: string;
  /** The rule that an illegal move breaks. */
  rule?: string;
  /** The index of the move at fault in a record. */
  move?: number;
}

/** Input that is refused, with a sentence for whoever sent it. Nothing has changed. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly details: Pick<ProblemJson, 'rule' | 'move'>;

  constructor(code: ProblemCode, message: string, details: Problem['details'] = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  toJSON(): ProblemJson {
    return { code: this.code, message: this.message, ...this.details };
  }
}

export function badRecord(message: string): never {
  throw new Problem('bad-record', message);
}

/** Outside text in quotes, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
