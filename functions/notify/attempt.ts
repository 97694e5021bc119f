import { parseRetryAfter } from '../../shared/api/client/errors.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { message, type Message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import type { Target } from '../store/receivers.ts';
import type { Answer } from './http-post.ts';
import type { Sendable } from './wording.ts';

export const ATTEMPT_TIMEOUT_MS = 8000;

/** A test is sent by the API, whose Lambda has 10 seconds in all. */
const TEST_TIMEOUT_MS = 5000;

export interface Outcome {
  /** `gone`: the receiver says that it will never take a notice again. */
  result: 'delivered' | 'failed' | 'gone';
  /** Shown to the receiver's owner. It holds no part of the URL, which is a secret. */
  message: Message;
  /** The message in English. */
  detail: string;
  /** How long the receiver asked to be left alone. */
  pauseMs?: number;
}

/** A plain webhook's 404 may be a deploy in progress. From these services it is final. */
const GONE: Record<Target['type'], number[]> = {
  webhook: [410],
  ntfy: [410],
  push: [404, 410],
  discord: [401, 404, 410],
  slack: [404, 410],
};

/** Tries once to hand a notice to a receiver. */
export async function attempt(
  context: Context,
  target: Target,
  notice: Sendable,
  language: string | undefined,
  signal?: AbortSignal,
): Promise<Outcome> {
  // The API needs these only to send a test notice, so they are loaded on first use.
  const [{ post }, { payloadFor }, { inEnglish }] = await Promise.all([
    import('./http-post.ts'),
    import('./payloads.ts'),
    import('../../shared/messages/in-english.ts'),
  ]);
  const { settings, origin } = context;
  const payload = await payloadFor(context, target, notice, language, origin);
  const answer = await post(target.url, payload, settings, {
    timeoutMs: notice.type === 'test' ? TEST_TIMEOUT_MS : ATTEMPT_TIMEOUT_MS,
    signal,
  });
  const outcome = outcomeOf(answer, target);
  return { ...outcome, detail: inEnglish(outcome.message) };
}

function outcomeOf(answer: Answer, target: Target): Omit<Outcome, 'detail'> {
  if ('fault' in answer) return { result: 'failed', message: answer.fault };
  const { status, retryAfter = null } = answer;
  if (status >= 200 && status < 300)
    return { result: 'delivered', message: message('deliveries.delivered') };
  if (GONE[target.type].includes(status)) {
    return { result: 'gone', message: message('deliveries.gone', { status }) };
  }
  const key = status >= 300 && status < 400 ? 'deliveries.redirected' : 'deliveries.answered';
  // ntfy.sh bans a sender that ignores its 429s, so one that names no time gets a pause too.
  const pauseMs = parseRetryAfter(retryAfter) ?? (status === 429 ? MINUTE : undefined);
  return { result: 'failed', message: message(key, { status }), pauseMs };
}
