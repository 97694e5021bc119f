import { ApiError, createClient } from '../../shared/api/client/index.ts';
import { setClockBy } from '../ui/now.svelte.ts';

/** Gives up sooner than a script would: a person is watching, and would rather be told. */
export const api = createClient({
  url: location.origin,
  retries: 2,
  timeoutMs: 10_000,
  maxPauseMs: 3000,
  async fetch(url, init) {
    const response = await fetch(url, init);
    setClockBy(response);
    return response;
  },
});

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ApiError && error.status === status;
