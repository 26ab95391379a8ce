import type { ErrorBody } from '../../api/answers.ts';

const TIMEOUT_MS = 10_000;

export class RequestFailure extends Error {
  /** 0 if there was no answer. */
  readonly status: number;
  /** The rule that a refused move breaks. */
  readonly rule: string | undefined;

  constructor(status: number, message: string, rule?: string) {
    super(message);
    this.rule = rule;
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = (remedy: string) =>
  new RequestFailure(0, `The server cannot be reached. Check that it is running, and ${remedy}.`);

export async function request<Answer>(
  method: 'GET' | 'POST' | 'PUT',
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Answer> {
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  if (token) headers.set('authorization', `Bearer ${token}`);
  let response: Response;
  let answer: unknown;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body), signal });
    answer = await response.json();
  } catch {
    throw unreachable('try again');
  }
  if (response.ok) return answer as Answer;
  const { message, rule } = answer as ErrorBody;
  throw new RequestFailure(response.status, message, rule);
}
