import { sleep } from '../../shared/api/client/retry.ts';
import { Unavailable } from '../../functions/store/unavailable.ts';
import { hasCode } from '../errors.ts';

/** Together about two minutes. A stack caps its table's throughput, so bulk work meets the cap. */
const TRIES = 36;
const MAX_PAUSE_MS = 8000;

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
export async function patiently<T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries++) {
    signal?.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      if (tries === TRIES || !isBusy(error)) throw error;
      await sleep(Math.random() * Math.min(50 * 2 ** tries, MAX_PAUSE_MS), signal);
    }
  }
}
