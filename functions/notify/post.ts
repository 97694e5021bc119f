import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import type { Settings } from '../settings.ts';
import { faultInUrl, ForbiddenAddress, guardedLookup, type Resolve } from './guard.ts';

export interface Parcel {
  headers: Record<string, string>;
  body: string | Buffer;
}

export interface PostOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  resolve?: Resolve;
}

/** A status, or why there was none. */
export type Answer = { status: number } | { fault: string };

/** A Lambda has 1,024 file descriptors. */
export const MOST_OPEN_CALLS = 500;

/** How to give up each open call, oldest first. */
const openCalls = new Set<() => void>();

/** One guarded POST. It follows no redirect, and reads nothing of the answer but its status. */
export function post(
  address: string,
  { headers, body }: Parcel,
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
      // A socket of its own: a pooled or proxied one would not pass through the lookup.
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
    const giveUp = () => end({ fault: 'The receiver did not answer in time.' });
    const timer = setTimeout(giveUp, timeoutMs);
    // Whoever has kept us waiting longest makes room, so those that hang never shut others out.
    if (openCalls.size >= MOST_OPEN_CALLS) [...openCalls][0]?.();
    openCalls.add(giveUp);

    call.on('response', ({ statusCode = 0 }) => end({ status: statusCode }));
    call.on('error', (error) => end({ fault: explain(error) }));
    call.end(body);
  }).catch((error: Error) => ({ fault: explain(error) }));
}

/** From the error's code alone, since its message may quote the URL. */
function explain(error: NodeJS.ErrnoException): string {
  if (error instanceof ForbiddenAddress) return error.message;
  const { code = 'no reason given' } = error;
  if (code === 'ENOTFOUND' || code === 'ENODATA') return "The receiver's host name is unknown.";
  if (/CERT|SSL|TLS|SIGNATURE|EPROTO/.test(code)) return `The secure connection failed (${code}).`;
  return `The receiver could not be reached (${code}).`;
}
