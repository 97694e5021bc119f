import type { ProblemDocument } from '../problem.ts';
import type { ProblemCode } from '../routes/index.ts';

/** `gateway`: an error that did not come from the server itself, such as a proxy's 502 page. */
export type ErrorCode = ProblemCode | 'gateway' | (string & {});

/** The server, or a gateway before it, answered with an error. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    detail: string,
    /** The whole document, with the fields that some codes add. Null from a gateway. */
    readonly problem: ProblemDocument | null,
    readonly retryAfterMs: number | null,
    /** After a 5xx a write may have been made all the same: repeat it with this key. */
    readonly idempotencyKey: string | null = null,
  ) {
    super(detail);
  }
}

/** No answer came. A write may have been made all the same: repeat it with `idempotencyKey`. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(
    readonly code: 'unreachable' | 'timeout',
    detail: string,
    readonly idempotencyKey: string | null,
    cause: unknown,
  ) {
    super(detail, { cause });
  }
}

/** Whether the same request could succeed later. */
export const isPassing = (error: unknown) =>
  error instanceof ConnectionError ||
  (error instanceof ApiError && (error.status >= 500 || [408, 429].includes(error.status)));

export function errorFrom(response: Response, body: unknown, key: string | null = null): ApiError {
  const { status, headers } = response;
  const retryAfterMs = parseRetryAfter(headers.get('retry-after'));
  if (isProblem(body)) return new ApiError(status, body.code, body.detail, body, retryAfterMs, key);
  const detail =
    status >= 500 || status === 429
      ? `The server is busy or out of order (HTTP ${status}). Try again in a moment.`
      : `The answer (HTTP ${status}) is not from a Game of Lawns server. Check the address.`;
  return new ApiError(status, 'gateway', detail, null, retryAfterMs, key);
}

const isProblem = (body: unknown): body is ProblemDocument =>
  typeof body === 'object' &&
  body !== null &&
  'code' in body &&
  typeof body.code === 'string' &&
  'detail' in body &&
  typeof body.detail === 'string';

export function parseRetryAfter(header: string | null): number | null {
  if (!header) return null;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? null : Math.max(ms, 0);
}
