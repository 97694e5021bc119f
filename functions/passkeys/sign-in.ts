import {
  generateAuthenticationOptions,
  verifyAuthenticationResponse,
} from '@simplewebauthn/server';
import { decodeClientDataJSON } from '@simplewebauthn/server/helpers';
import type { BodyOf } from '../../shared/api/routes/index.ts';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { signIn, type Device } from '../players/sign-in.ts';
import { problem } from '../problem.ts';
import { newSecret } from '../secrets.ts';
import { loadPlayer, type StoredPasskey } from '../store/players.ts';
import { countAgainst } from '../store/rate-limit.ts';
import { load, plainSlot, update } from '../store/update.ts';
import {
  ATTEMPTS,
  CHALLENGE_LIFE,
  domainOf,
  newChallenge,
  readChallenge,
  withChallengeUsed,
} from './challenge.ts';
import { findCredential, withPasskeyChanged } from './list.ts';

type Credential = BodyOf<'POST /sign-in/passkey'>['credential'];

/** Signs the challenges of those who have yet to say who they are. It is made on first use. */
const keySlot = plainSlot<{ key: string }>({ pk: 'server', sk: 'challenge-key' });

const unknown = () => problem('bad-sign-in', message('passkeys.problems.unknown'));
const notProven = () => problem('bad-sign-in', message('passkeys.problems.notSignedIn'));

export async function optionsForSignIn(context: Context, address: string) {
  const rpID = domainOf(context);
  await countAgainst(context, ATTEMPTS, address);
  const { key } = await update(context.table, keySlot, (made) => made ?? { key: newSecret() });
  return generateAuthenticationOptions({
    rpID,
    challenge: newChallenge(key, context.now()),
    timeout: CHALLENGE_LIFE / 2,
  });
}

export async function signInByPasskey(context: Context, device: Device, credential: Credential) {
  const domain = domainOf(context);
  await countAgainst(context, ATTEMPTS, device.address);
  const playerId = Buffer.from(credential.response.userHandle, 'base64url').toString();
  const [owner, signing] = await Promise.all([
    loadPlayer(context.table, playerId),
    load(context.table, keySlot),
  ]);
  const passkey = findCredential(owner, credential.id);
  if (passkey?.domain !== domain) throw unknown();
  // The library throws a plain error for each way in which a credential can be wrong.
  const proof =
    signing && (await verify(context, signing.key, passkey, credential).catch(() => null));
  if (!proof) throw notProven();

  return signIn(context, device, playerId, (player) => {
    const current = findCredential(player, credential.id);
    if (!player || current?.id !== passkey.id) throw unknown();
    const now = context.now();
    const use = { counter: Math.max(current.counter, proof.counter), usedAt: now };
    const used = withChallengeUsed(player, proof.challenge, now, notProven());
    return withPasskeyChanged(used, passkey.id, use);
  });
}

async function verify(
  context: Context,
  key: string,
  { credentialId, publicKey, counter, domain }: StoredPasskey,
  credential: Credential,
) {
  const returned = decodeClientDataJSON(credential.response.clientDataJSON).challenge;
  const challenge = readChallenge(key, returned, context.now());
  if (!challenge) return null;
  const { verified, authenticationInfo } = await verifyAuthenticationResponse({
    response: { ...credential, clientExtensionResults: {} },
    expectedChallenge: returned,
    expectedOrigin: context.origin,
    expectedRPID: domain,
    credential: { id: credentialId, publicKey: Buffer.from(publicKey, 'base64url'), counter },
    requireUserVerification: false,
  });
  return verified ? { challenge, counter: authenticationInfo.newCounter } : null;
}
