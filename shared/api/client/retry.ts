import { ApiError, isPassing } from './errors.ts';

export interface RetryOptions {
  /** How often a request is sent again after a failure that may pass. 5 by default. */
  retries?: number;
  /** The first pause, which doubles each time. 250 by default. */
  backoffMs?: number;
  /** A longer `Retry-After` is not waited for: the error is thrown. 60,000 by default. */
  maxPauseMs?: number;
}

export async function withRetries<T>(
  attempt: () => Promise<T>,
  { retries = 5, backoffMs = 250, maxPauseMs = 60_000 }: RetryOptions,
  signal?: AbortSignal,
  forMs = Infinity,
): Promise<T> {
  const stopAt = Date.now() + forMs;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const askedMs = pauseAskedBy(error);
      const isLast = failures >= retries || Date.now() > stopAt;
      if (isLast || !isPassing(error) || askedMs > maxPauseMs) throw error;
      // Jitter keeps clients that failed together from coming back together.
      const ownMs = Math.min(backoffMs * 2 ** failures, maxPauseMs) * (0.5 + Math.random() / 2);
      await sleep(Math.max(askedMs, ownMs), signal);
    }
  }
}

export const pauseAskedBy = (error: unknown) =>
  (error instanceof ApiError ? error.retryAfterMs : null) ?? 0;

export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
  signal?.throwIfAborted();
}
