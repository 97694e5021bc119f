import type { SignUpRule } from '../../shared/api/routes/host.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { normalizeSignUpCode, signUpCodeSha256 } from '../players/sign-up-code.ts';
import { problem } from '../problem.ts';
import { signUpSlot } from '../store/hosts.ts';
import { load, update } from '../store/update.ts';
import { act, type Authority } from './acts.ts';

/** What signing up takes. A host's code wins over the one in the server's settings. */
export async function loadSignUpRule({ table, settings }: Context) {
  const stored = await load(table, signUpSlot);
  const rule: SignUpRule = stored
    ? { needs: stored.invitations ? 'code-or-invitation' : 'code', setBy: 'host' }
    : { needs: settings.friendsOnly ? 'code-or-invitation' : 'nothing', setBy: 'settings' };
  return { rule, sha256: stored?.sha256 ?? settings.signUpCodeSha256 };
}

export function setSignUpCode(context: Context, by: Authority, code: string, invitations: boolean) {
  const least = LIMITS.signUpCodeLength;
  if (normalizeSignUpCode(code).length < least) {
    throw problem('bad-request', message('hostProblems.shortCode', { least }));
  }
  const sha256 = signUpCodeSha256(code);
  return act(context, by, {
    type: 'sign-up',
    check: () => Promise.resolve({ playerIds: [] }),
    carryOut: () => update(context.table, signUpSlot, () => ({ sha256, invitations })),
  });
}

export const resetSignUpCode = (context: Context, by: Authority) =>
  act(context, by, {
    type: 'sign-up',
    check: async () => ((await load(context.table, signUpSlot)) ? { playerIds: [] } : null),
    carryOut: () => context.table.delete(signUpSlot.key),
  });
