import { isCutShort, parseFragment, secretIn } from '../../shared/api/links.ts';
import type { BodyOf } from '../../shared/api/routes/index.ts';
import { hasEmptySeat } from '../../shared/engine/core/game.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { isInvitedBy } from '../games/access.ts';
import { isInvitationToLeague } from '../leagues/access.ts';
import { badHostLink, isHostLink } from '../host/role.ts';
import { loadSignUpRule } from '../host/sign-up-rule.ts';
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
  await requireWelcome(context, request);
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

async function requireWelcome(context: Context, request: SignUp): Promise<void> {
  const { code, invite } = request;
  if (invite && parseFragment(invite)?.kind === 'host') {
    if (await isHostLink(context, invite)) return;
    // A host who opens their used link on a second device must not get a second account.
    throw badHostLink();
  }
  const { rule, sha256 } = await loadSignUpRule(context);
  if (rule.needs === 'nothing') return;
  if (code && sha256 && isSameSecret(signUpCodeSha256(code), sha256)) return;
  const takesInvitations = rule.needs === 'code-or-invitation';
  if (invite && takesInvitations && (await isFriend(context, request))) return;
  const fault = faultIn(request, takesInvitations);
  throw problem('friends-only', message(`problems.friendsOnly.${fault}`));
}

function faultIn({ code, invite = '' }: SignUp, takesInvitations: boolean) {
  if (code) return 'wrongCode';
  if (!takesInvitations) return 'codeOnly';
  return isCutShort(invite) ? 'linkCutShort' : 'notInvited';
}

async function isFriend({ table }: Context, { invite }: SignUp) {
  const secret = secretIn(invite ?? '');
  const stored = await loadGame(table, secret.slice(0, ID_LENGTH));
  if (!stored) return isInvitationToLeague(table, secret);
  return isInvitedBy(stored.game, secret) && hasEmptySeat(stored.game, 'invite');
}
