import pRetry from 'p-retry';
import { Unavailable } from '../../functions/store/unavailable.ts';
import { hasCode } from '../errors.ts';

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
