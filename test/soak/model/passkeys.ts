import { deepStrictEqual } from 'node:assert';
import { anAuthenticator } from '../../support/authenticator.ts';
import type { Player } from './expected-game.ts';
import type { Model } from './model.ts';

export interface Passkey {
  id: string;
  name: string;
  owner: Player;
  authenticator: ReturnType<typeof anAuthenticator>;
  revoked?: true;
}

export const stillWorks = ({ owner, revoked }: Passkey) => !revoked && !owner.deleted;

export async function makePasskey(model: Model, owner: Player, origin: string) {
  const [authenticator, name] = [anAuthenticator(origin), model.newText('Goose')];
  const options = await owner.client.request('POST /me/passkey-options', {});
  const body = { ...authenticator.create(options), name };
  const { id } = await owner.client.request('POST /me/passkeys', { body });
  const passkey: Passkey = { id, name, owner, authenticator };
  model.passkeys.push(passkey);
  return passkey;
}

export async function revokePasskey(model: Model, passkey: Passkey) {
  const params = { passkeyId: passkey.id };
  await passkey.owner.client.request('DELETE /me/passkeys/{passkeyId}', { params });
  passkey.revoked = true;
}

/** Every passkey signs its owner in, unless it or they are gone. Then no trace of it is left. */
export async function checkPasskeys(model: Model) {
  const stranger = model.server.client();
  for (const passkey of model.passkeys) {
    const options = await stranger.request('POST /sign-in/passkey-options', {});
    const body = passkey.authenticator.get(options);
    const request = stranger.request('POST /sign-in/passkey', { body });
    const signedIn = await model.expect('passkey', request, !stillWorks(passkey) && 'bad-sign-in');
    if (signedIn) deepStrictEqual(signedIn.player.id, passkey.owner.id);
    else model.erased.add(passkey.name);
  }
}
