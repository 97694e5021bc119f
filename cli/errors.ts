import { getSystemErrorMap } from 'node:util';
import { ApiError, ConnectionError, isPassing } from '../shared/api/client/errors.ts';
import { Refusal } from '../shared/engine/core/refusal.ts';
import { inEnglish, withDetails } from '../shared/messages/in-english.ts';

/** Scripts depend on these: see docs/cli.md. */
export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  signedOut: 3,
  notFound: 4,
  notNow: 5,
  refused: 6,
  unavailable: 7,
  timedOut: 8,
  strategy: 9,
} as const;

type Exit = keyof typeof EXIT;

/** A failure to be told in a sentence, without a stack. */
export class CliError extends Error {
  readonly exitCode: number;

  constructor(
    exit: Exit,
    readonly code: string,
    detail: string,
    /** More fields for `--json`. */
    readonly facts: Record<string, unknown> = {},
  ) {
    super(detail);
    this.exitCode = EXIT[exit];
  }
}

export const usageError = (detail: string) => new CliError('usage', 'usage', detail);

export const badMove = (detail: string) => new CliError('refused', 'bad-move', detail);

export function orThrow<T>(result: T | Refusal): T {
  if (!(result instanceof Refusal)) return result;
  const exit = result.reason === 'not-now' ? 'notNow' : 'refused';
  throw new CliError(exit, result.code, inEnglish(result.message), withDetails(result.facts));
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message || error.name : String(error);

/** Why a file or a program could not be used, without the system's code, call and path. */
export function reasonFor(error: unknown): string {
  if (hasCode(error, 'ENOENT', 'ENOTDIR')) return 'there is no such file or folder';
  if (hasCode(error, 'EISDIR')) return 'it is a folder';
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

export const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof Error && 'code' in error && codes.includes(String(error.code));

const EXIT_BY_STATUS: Record<number, Exit> = {
  401: 'signedOut',
  403: 'signedOut',
  404: 'notFound',
  409: 'notNow',
  412: 'notNow',
};

export function failureOf(error: unknown): CliError {
  if (error instanceof CliError) return error;
  if (error instanceof ConnectionError) {
    const detail = `${error.message} Check the address, and that the server is running.`;
    const { code, idempotencyKey } = error;
    return new CliError('unavailable', code, detail, idempotencyKey ? { idempotencyKey } : {});
  }
  if (error instanceof ApiError) {
    const { code, status, message, problem } = error;
    const isDown = isPassing(error) || code === 'gateway';
    const exit = isDown ? 'unavailable' : (EXIT_BY_STATUS[status] ?? 'refused');
    const advice = code === 'bad-token' ? '\nSee `lawns login --help` for ways to sign in.' : '';
    return new CliError(exit, code, message + advice, { status, ...problem });
  }
  const stack = error instanceof Error ? error.stack : undefined;
  return new CliError('failed', 'unexpected', stack ?? messageOf(error));
}
