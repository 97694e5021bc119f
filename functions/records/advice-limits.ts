import { setImmediate } from 'node:timers/promises';
import { message } from '../../shared/messages/message.ts';
import type { RateLimit } from '../store/rate-limit.ts';

// Hints and reviews take far more of the processor than other requests do. Their windows are a
// minute long, which the client waits out by itself.

const HINTS_A_MINUTE = 60;
const REVIEWS_A_MINUTE = 10;

export const HINTS: RateLimit = {
  name: 'hint',
  most: HINTS_A_MINUTE,
  windowSeconds: 60,
  explanation: message('problems.limits.hints', { most: HINTS_A_MINUTE }),
};

export const REVIEWS: RateLimit = {
  name: 'review',
  most: REVIEWS_A_MINUTE,
  windowSeconds: 60,
  explanation: message('problems.limits.reviews', { most: REVIEWS_A_MINUTE }),
};

/** How long one request works on a review, and how long it takes with its waits for others. */
export const REVIEW_BUDGET_MS = { working: 2000, inAll: 5000 };

let lastInLine: Promise<void> = Promise.resolve();

/**
 * Waits for the event loop to serve other requests. Callers resume one in each of its turns, so
 * that ten reviews at once delay a move no more than one does.
 */
export const letOthersThrough = () => (lastInLine = lastInLine.then(() => setImmediate()));
