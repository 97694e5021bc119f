import pRetry from 'p-retry';
import { Unavailable } from '../../functions/store/table.ts';
import { CliError, hasCode, messageOf } from '../errors.ts';

const NO_ENTRY = /Credentials|Token|AccessDenied|UnrecognizedClient|Signature/;

/** Puts a failed call to AWS, or to the local database, in a sentence. Other errors pass. */
export function awsFailure(siteName: string, error: unknown): unknown {
  const cause = error instanceof Unavailable ? (error.cause ?? error) : error;
  if (!(cause instanceof Error)) return error;
  const reason = `(${messageOf(cause)})`;
  if (NO_ENTRY.test(cause.name)) {
    const detail = `Your AWS credentials are missing, have expired or do not reach ${siteName} ${reason}. Run \`aws login\`, or set AWS_PROFILE.`;
    return new CliError('signedOut', 'no-access', detail);
  }
  if (!('$metadata' in cause || error instanceof Unavailable)) return error;
  const detail = `Could not work on ${siteName} ${reason}. It is safe to run the same command again.`;
  return new CliError('unavailable', 'unavailable', detail);
}

/** Together about two minutes. A stack caps its table's throughput, so bulk work meets the cap. */
const BACKOFF = { retries: 35, minTimeout: 50, maxTimeout: 4000, randomize: true };

function isBusy(error: unknown): boolean {
  if (error instanceof Unavailable) return error.cause === undefined || isBusy(error.cause);
  if (!(error instanceof Error)) return false;
  return (
    /Throttling|ThroughputExceeded|RequestLimitExceeded|Timeout/.test(error.name) ||
    /InternalServerError|ServiceUnavailable/.test(error.name) ||
    hasCode(error, 'ECONNRESET', 'EPIPE', 'ETIMEDOUT')
  );
}

/** Repeats a call to the table for as long as it is merely busy. */
export const retryWhileBusy = <T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> =>
  pRetry(call, { ...BACKOFF, signal, shouldRetry: ({ error }) => isBusy(error) });
