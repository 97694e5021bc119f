import {
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
} from '@simplewebauthn/browser';
import { api } from '../../app/api.ts';
import { session } from '../../app/session/session.svelte.ts';
import type { Task } from '../../app/task.svelte.ts';
import { t } from '../../language/t.ts';

/** The browser's own prompt has ended without a passkey. */
class PromptFailure extends Error {
  constructor(readonly words: () => string) {
    super();
  }
}

/** For privacy, a browser gives the same error if the player cancels and if they have no passkey. */
function failAs(usual: 'notMade' | 'notChosen') {
  return ({ name }: Error): never => {
    if (name === 'SecurityError') throw new PromptFailure(() => t('passkeys.notHere'));
    const isDouble = name === 'InvalidStateError' && usual === 'notMade';
    throw new PromptFailure(() => t(`passkeys.failures.${isDouble ? 'alreadyHere' : usual}`));
  };
}

/** As `task.run`, for work that opens one of these prompts. */
export const runPrompt = (task: Task, work: () => Promise<unknown>) =>
  task.run(() =>
    work().catch((error: unknown) => {
      if (!(error instanceof PromptFailure)) throw error;
      task.fail(error.words);
    }),
  );

export async function makePasskey() {
  const options: unknown = await api.request('POST /me/passkey-options', {});
  const optionsJSON = options as PublicKeyCredentialCreationOptionsJSON;
  const credential = await startRegistration({ optionsJSON }).catch(failAs('notMade'));
  return api.request('POST /me/passkeys', { body: { credential } });
}

export const signInWithPasskey = () =>
  session.signIn(async () => {
    const optionsJSON = await api.request('POST /sign-in/passkey-options', {});
    const chosen = await startAuthentication({ optionsJSON }).catch(failAs('notChosen'));
    // Only a passkey that no server of ours made can lack a user.
    const response = { ...chosen.response, userHandle: chosen.response.userHandle ?? 'none' };
    const body = { credential: { ...chosen, response }, cookie: true };
    return api.request('POST /sign-in/passkey', { body });
  });
