import { isCutShort, secretIn } from '../../shared/api/links.ts';
import type { BodyOf } from '../../shared/api/routes/index.ts';
import { hasEmptySeat } from '../../shared/engine/core/game.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { isInvitedBy } from '../games/access.ts';
import { problem } from '../problem.ts';
import { ID_LENGTH, isSameSecret, newId, newSecret } from '../secrets.ts';
import type { Context } from '../context.ts';
import { loadGame } from '../store/games.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { signIn, type Device } from './sign-in.ts';
import { signUpCodeSha256 } from './sign-up-code.ts';

type SignUp = BodyOf<'POST /players'>;

const SIGN_UPS: RateLimit = {
  name: 'sign-up',
  most: LIMITS.signUpsAnHour,
  windowSeconds: 60 * 60,
  explanation: message('problems.limits.signUps', { most: LIMITS.signUpsAnHour }),
};

export async function signUp(context: Context, device: Device, request: SignUp) {
  // Counted first, so that it also limits guesses at the code.
  await countAgainst(context, SIGN_UPS, device.address);
  if (context.settings.friendsOnly && !(await isFriend(context, request))) {
    throw problem('friends-only', message(`problems.friendsOnly.${faultIn(request)}`));
  }
  const id = newId();
  return signIn(context, device, id, () => ({
    id,
    name: request.name,
    createdAt: context.now(),
    secret: newSecret(),
    tokens: [],
    signInHash: null,
    receipts: [],
  }));
}

function faultIn({ code, invite = '' }: SignUp) {
  if (code) return 'wrongCode';
  return isCutShort(invite) ? 'linkCutShort' : 'notInvited';
}

async function isFriend({ settings, table }: Context, { code, invite }: SignUp) {
  const known = settings.signUpCodeSha256;
  if (code && known && isSameSecret(signUpCodeSha256(code), known)) return true;
  const secret = secretIn(invite ?? '');
  const stored = await loadGame(table, secret.slice(0, ID_LENGTH));
  return !!stored && isInvitedBy(stored.game, secret) && hasEmptySeat(stored.game, 'invite');
}
