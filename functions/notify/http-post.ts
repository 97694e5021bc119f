import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { message, type Message } from '../../shared/messages/message.ts';
import type { Settings } from '../settings.ts';
import { faultInUrl, ForbiddenAddress, guardedLookup, type Resolve } from './address-guard.ts';

export interface Payload {
  headers: Record<string, string>;
  body: string | Buffer;
}

export interface PostOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  resolve?: Resolve;
}

/** The receiver's HTTP status, or the reason why there was none. */
export type Answer = { status: number; retryAfter?: string } | { fault: Message };

/** A Lambda has 1,024 file descriptors. */
export const MOST_OPEN_CALLS = 500;

/** A function that aborts each open call, oldest first. */
const openCalls = new Set<() => void>();

/** One guarded POST. It follows no redirect, and reads nothing of the answer's body. */
export function post(
  address: string,
  { headers, body }: Payload,
  settings: Settings,
  { timeoutMs, signal, resolve }: PostOptions,
): Promise<Answer> {
  const url = new URL(address);
  const fault = faultInUrl(url, settings);
  if (fault) return Promise.resolve({ fault });

  return new Promise<Answer>((answer) => {
    const call = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
      method: 'POST',
      headers: { 'user-agent': 'game-of-lawns', ...headers },
      // A pooled or proxied socket would skip the address check, so each call opens its own.
      agent: false,
      lookup: guardedLookup(url, settings, resolve),
      signal,
    });
    const end = (result: Answer) => {
      clearTimeout(timer);
      openCalls.delete(giveUp);
      call.destroy();
      answer(result);
    };
    const giveUp = () => end({ fault: message('deliveries.tooSlow') });
    const timer = setTimeout(giveUp, timeoutMs);
    // Abort the oldest call, so that receivers which hang never shut out the others.
    if (openCalls.size >= MOST_OPEN_CALLS) [...openCalls][0]?.();
    openCalls.add(giveUp);

    call.on('response', ({ statusCode = 0, headers }) =>
      end({ status: statusCode, retryAfter: headers['retry-after'] }),
    );
    call.on('error', (error) => end({ fault: explain(error) }));
    call.end(body);
  }).catch((error: Error) => ({ fault: explain(error) }));
}

/** Uses only the error's code, since its message may quote the URL. */
function explain(error: NodeJS.ErrnoException): Message {
  if (error instanceof ForbiddenAddress) return error.explanation;
  const { code } = error;
  if (code === undefined) return message('deliveries.failed');
  if (code === 'ENOTFOUND' || code === 'ENODATA') return message('deliveries.unknownHost');
  if (/CERT|SSL|TLS|SIGNATURE|EPROTO/.test(code)) return message('deliveries.insecure', { code });
  return message('deliveries.unreachable', { code });
}
