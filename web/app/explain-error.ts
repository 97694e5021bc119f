import { ApiError, ConnectionError } from '../../shared/api/client/index.ts';
import { keepsCookies } from './stored.ts';

export interface Explanation {
  title: string;
  advice: string;
  remedy: 'retry' | 'sign-in' | 'home';
}

/** Something that the page refuses by itself, without asking the server. */
export class PageRefusal extends Error {
  constructor(readonly explanation: Explanation) {
    super(explanation.advice);
  }
}

export const COOKIES_BLOCKED: Explanation = {
  title: 'Cookies are blocked',
  advice:
    'This browser blocks cookies, and the game needs one to know who you are. Allow cookies for this site, or open it in another browser.',
  remedy: 'retry',
};

export const LINK_CUT_SHORT: Explanation = {
  title: 'This link was cut short',
  advice: 'The end of this link is missing. Copy the whole of it, or have it sent again.',
  remedy: 'home',
};

/** What went wrong and what to do about it, for a person. */
export function explain(error: unknown): Explanation {
  if (error instanceof PageRefusal) return error.explanation;
  if (error instanceof ConnectionError || !(error instanceof ApiError || navigator.onLine)) {
    const advice = 'The server cannot be reached. Check your connection and try again.';
    return { title: 'No connection', advice, remedy: 'retry' };
  }
  if (!(error instanceof ApiError)) {
    const advice = 'Check your connection and try again. Your games are safe on the server.';
    return { title: 'The page could not be loaded', advice, remedy: 'retry' };
  }
  if (error.code === 'no-token' || error.code === 'bad-token') {
    if (!keepsCookies()) return COOKIES_BLOCKED;
    const advice = 'This browser is not signed in. Your sign-in link brings your games back.';
    return { title: 'You are signed out', advice, remedy: 'sign-in' };
  }
  if (error.code === 'no-such-game') {
    const advice = 'There is no such game, or it is not yours. Check that you have the whole link.';
    return { title: 'Game not found', advice, remedy: 'home' };
  }
  if (error.code === 'stale-game') {
    const advice = 'The game changed meanwhile, so nothing was done. Look again, then decide.';
    return { title: 'The game has changed', advice, remedy: 'retry' };
  }
  if (error.status >= 500) {
    const advice = 'The server is in trouble, through no fault of yours. Try again in a moment.';
    return { title: 'Server error', advice, remedy: 'retry' };
  }
  return { title: 'That did not work', advice: error.message, remedy: 'retry' };
}
