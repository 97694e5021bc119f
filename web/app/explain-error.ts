import { ApiError, ConnectionError } from '../../shared/api/client/index.ts';
import type { Key, Message } from '../../shared/messages/message.ts';
import { t, translated } from '../language/t.ts';
import { keepsCookies } from './stored.ts';

type Remedy = 'retry' | 'sign-in' | 'home';
type ErrorName<K = Key> = K extends `shell.errors.${infer Name}.title` ? Name : never;

/** Something that the page refuses by itself, without asking the server. */
export class PageRefusal extends Error {
  constructor(
    readonly reason: ErrorName,
    readonly remedy: Remedy = 'retry',
    readonly params?: Message['params'],
  ) {
    super(reason);
  }
}

export const linkCutShort = () => new PageRefusal('linkCutShort', 'home');

const explanation = (name: ErrorName, remedy: Remedy = 'retry', params?: Message['params']) => ({
  title: t(`shell.errors.${name}.title`),
  advice: t({ key: `shell.errors.${name}.advice`, params }),
  remedy,
});

/** What went wrong and what to do about it, for a person. */
export function explain(error: unknown) {
  if (error instanceof PageRefusal) return explanation(error.reason, error.remedy, error.params);
  if (error instanceof ConnectionError) return explanation('noConnection');
  if (!(error instanceof ApiError)) {
    return explanation(navigator.onLine ? 'pageNotLoaded' : 'noConnection');
  }
  const { code, status, problem } = error;
  if (code === 'no-token' || code === 'bad-token') {
    return keepsCookies() ? explanation('signedOut', 'sign-in') : explanation('cookiesBlocked');
  }
  if (code === 'no-such-game') return explanation('noSuchGame', 'home');
  if (code === 'no-such-league') return explanation('noSuchLeague', 'home');
  if (code === 'stale-game') return explanation('staleGame');
  if (status >= 500) return explanation('server');
  const refused = explanation('refused', 'retry', { status });
  return problem ? { ...refused, advice: translated(problem) } : refused;
}
