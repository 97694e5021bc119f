import { ECDH, randomBytes } from 'node:crypto';
import type { BodyOf } from '../../shared/api/routes/index.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import type { Settings } from '../settings.ts';
import type { Target } from '../store/receivers.ts';
import { faultInUrl } from './address-guard.ts';

type Request = BodyOf<'POST /me/receivers'>;

/** What a player pasted, or their browser sent, as a target that may be called. */
export function readTarget(
  { url: pasted, type, subscription }: Request,
  settings: Settings,
): Target {
  const url = readUrl(subscription?.endpoint ?? pasted ?? '');
  const fault = faultInUrl(url, settings);
  if (fault) throw problem('bad-receiver', fault);
  if (subscription) return { type: 'push', url: url.href, keys: readKeys(subscription.keys) };
  type ??= guessType(url);
  if (type !== 'webhook') return { type, url: url.href };
  return { type, url: url.href, secret: `whsec_${randomBytes(32).toString('base64')}` };
}

function readUrl(pasted: string): URL {
  // Chat apps and shells leave brackets or quotes around a URL, and ntfy shows it with no scheme.
  const text = pasted.trim().replace(/^[<"'](.*)[>"']$/, '$1');
  const whole = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text) ? `https://${text}` : text;
  if (/\s/.test(whole) || !URL.canParse(whole)) {
    throw problem('bad-receiver', message('problems.account.notAUrl'));
  }
  const url = new URL(whole);
  url.hash = '';
  return url;
}

function guessType({ hostname, pathname }: URL): NonNullable<Request['type']> {
  if (/(^|\.)discord(app)?\.com$/.test(hostname)) {
    return pathname.endsWith('/slack') ? 'slack' : 'discord';
  }
  if (/^hooks\.slack(-gov)?\.com$/.test(hostname)) return 'slack';
  return hostname.startsWith('ntfy.') ? 'ntfy' : 'webhook';
}

function readKeys(keys: { p256dh: string; auth: string }) {
  const point = Buffer.from(keys.p256dh, 'base64');
  const auth = Buffer.from(keys.auth, 'base64');
  if (point.length !== 65 || !isOnCurve(point) || auth.length !== 16) {
    throw problem('bad-receiver', message('problems.technical.badPushKeys'));
  }
  return { p256dh: point.toString('base64url'), auth: auth.toString('base64url') };
}

function isOnCurve(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}
