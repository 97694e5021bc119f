import { isIP } from 'node:net';
import { isAhead, MINUTE } from '../../shared/engine/clocks/time.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { problem, type Problem } from '../problem.ts';
import { derivedId, isSameSecret, newSecret } from '../secrets.ts';
import type { PasskeyChallenge as Challenge, StoredPlayer } from '../store/players.ts';
import type { RateLimit } from '../store/rate-limit.ts';

// A challenge is the text that a passkey signs. It carries its own time and signature, so nothing
// is stored for one until it has been used.

export const CHALLENGE_LIFE = LIMITS.passkeyMinutes * MINUTE;

export const ATTEMPTS: RateLimit = {
  name: 'passkey',
  most: LIMITS.passkeyRequests,
  windowSeconds: CHALLENGE_LIFE / 1000,
  explanation: message('passkeys.problems.tooOften'),
};

/** WebAuthn's "relying party id": the name to which a passkey is bound. */
export function domainOf({ origin }: Context): string {
  const { hostname } = new URL(origin);
  if (!isIP(hostname) && !hostname.startsWith('[')) return hostname;
  throw problem('no-passkeys-here', message('passkeys.notHere'));
}

export function newChallenge(key: string, now: number): string {
  const subject = `${now}.${newSecret()}`;
  return `${subject}.${signatureOf(key, subject)}`;
}

const signatureOf = (key: string, subject: string) => derivedId(key, `challenge ${subject}`);

/** The challenge as a browser returns it, in base64url. Null unless it is ours and still good. */
export function readChallenge(key: string, returned: string, now: number): Challenge | null {
  const text = Buffer.from(returned, 'base64url').toString();
  const [time = '', random = '', signature = ''] = text.split('.');
  if (!isSameSecret(signature, signatureOf(key, `${time}.${random}`))) return null;
  const challenge = { id: signature, madeAt: Number(time) };
  return isFresh(challenge, now) ? challenge : null;
}

/** One from the future was made while the clock was wrong. */
const isFresh = ({ madeAt }: Challenge, now: number) =>
  now < madeAt + CHALLENGE_LIFE && !isAhead(madeAt, now);

/** Uses a challenge up, in the same write as what it allows. */
export function withChallengeUsed(
  player: StoredPlayer,
  challenge: Challenge,
  now: number,
  alreadyUsed: Problem,
): StoredPlayer {
  const used = player.usedChallenges?.filter((old) => isFresh(old, now)) ?? [];
  if (used.some(({ id }) => id === challenge.id) || !isFresh(challenge, now)) throw alreadyUsed;
  // They are kept in the player's item, which must stay small.
  if (used.length >= LIMITS.passkeyUses) {
    const wait = { limit: ATTEMPTS.explanation, count: LIMITS.passkeyMinutes };
    throw problem('too-fast', message('problems.wait.minutes', wait), ATTEMPTS.windowSeconds);
  }
  return { ...player, usedChallenges: [...used, challenge] };
}
