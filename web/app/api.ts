import { commonCalls } from '../../shared/api/client/common-calls.ts';
import { ApiError } from '../../shared/api/client/errors.ts';
import { createTransport } from '../../shared/api/client/transport.ts';
import { loadWordsOf } from '../language/load.ts';
import { setClockBy } from '../ui/now.svelte.ts';

/** The session sets these. It imports this file to make requests, so it cannot be imported here. */
export const caller: {
  playerId?: () => string | undefined;
  /** The server has refused something, perhaps because the cookie's player has changed or is suspended. */
  ondoubt?: (refused: { status: number; isWrite: boolean }) => void;
} = {};

/** Gives up sooner than a script would: a person is watching, and would rather be told. */
export const send = createTransport({
  url: location.origin,
  retries: 2,
  timeoutMs: 10_000,
  retryReadsForMs: 5000,
  maxPauseMs: 3000,
  playerId: () => caller.playerId?.(),
  async fetch(url, init) {
    const response = await fetch(url, init);
    setClockBy(response);
    const { status } = response;
    if ([401, 403, 409].includes(status))
      caller.ondoubt?.({ status, isWrite: init?.method !== 'GET' });
    if (response.headers.get('content-type') === 'application/problem+json') {
      await loadWordsOf(await response.clone().text());
    }
    return response;
  },
});

export const api = commonCalls(send);

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ApiError && error.status === status;
