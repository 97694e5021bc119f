import { CUT_SHORT, isCutShort, secretIn } from '../../shared/api/links.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import { hashOf, ID_LENGTH, isId, newId, newSecret } from '../secrets.ts';
import type { Actor, Context } from '../context.ts';
import { playerSlot, type StoredPlayer, type StoredToken } from '../store/players.ts';
import { update } from '../store/update.ts';
import { changePlayer } from './change.ts';
import { presentPlayer } from './present.ts';
import { issueToken, withToken } from './tokens.ts';

/** What is signing in. Its token gets this type and name. */
export interface Device extends Pick<StoredToken, 'type' | 'name'> {
  /** Its network, which rate limits count by. */
  address: string;
}

/** Gives a new token to the player whom `admit` returns. */
export async function signIn(
  context: Context,
  device: Device,
  playerId: string,
  admit: (stored: StoredPlayer | undefined) => StoredPlayer,
) {
  const { token, stored } = issueToken(playerId, {
    id: newId(),
    type: device.type,
    name: device.name,
    createdAt: context.now(),
  });
  const signedIn = await update(context.table, playerSlot(playerId), (player) =>
    player?.tokens.some(({ id }) => id === stored.id) ? player : withToken(admit(player), stored),
  );
  return { player: presentPlayer(signedIn), token };
}

/** The secret begins with its player's id, so that no index is needed to find them. */
export function newSignInSecret(playerId: string) {
  const secret = playerId + newSecret();
  return { secret, hash: hashOf(secret) };
}

/** It also ends any link that a host has made. */
export async function replaceSignInSecret(context: Context, actor: Actor): Promise<string> {
  const { secret, hash } = newSignInSecret(actor.player.id);
  // Only a hash is kept, so a repeat cannot show the first secret and gets a new one.
  const replace = (player: StoredPlayer) =>
    player.signInHash === hash ? player : { ...player, signInHash: hash, rescue: undefined };
  await changePlayer(context, actor, replace, replace);
  return secret;
}

export function signInByLink(context: Context, device: Device, link: string) {
  if (isCutShort(link)) throw problem('bad-sign-in', CUT_SHORT);
  const secret = secretIn(link);
  const playerId = secret.slice(0, ID_LENGTH);
  const unknown = () => problem('bad-sign-in', message('problems.signIn.wrongLink'));
  if (!isId(playerId)) throw unknown();
  return signIn(context, device, playerId, (player) => {
    // A player whom a host has deleted may have had no other word of it.
    if (!player || player.deleted) {
      throw problem('bad-sign-in', message('problems.signIn.accountGone'));
    }
    const hash = hashOf(secret);
    if (player.signInHash === hash) return player;
    if (player.rescue?.hash !== hash || player.rescue.until <= context.now()) throw unknown();
    return { ...player, rescue: undefined };
  });
}
