import { CUT_SHORT, isCutShort, secretIn } from '../../shared/api/links.ts';
import type { OpenCall } from '../http/call.ts';
import { requireOwnPage, setCookie } from '../http/cookie.ts';
import { problem } from '../problem.ts';
import { hashOf, ID_LENGTH, isId, newId, newSecret } from '../secrets.ts';
import { playerSlot, type StoredPlayer } from '../store/players.ts';
import { update } from '../store/update.ts';
import { deviceName } from './device-name.ts';
import { issueToken, withToken } from './tokens.ts';

/** Gives a new token to the player whom `admit` returns, and to a browser its cookie. */
export async function signIn(
  call: OpenCall,
  playerId: string,
  wantsCookie: boolean | undefined,
  admit: (stored: StoredPlayer | undefined) => StoredPlayer,
) {
  // Or else another site could sign a visitor in as somebody else, and so out of their own games.
  if (wantsCookie) requireOwnPage(call);
  const { token, stored } = issueToken(playerId, {
    id: newId(),
    type: wantsCookie ? 'browser' : 'script',
    name: wantsCookie ? deviceName(call.http.req.header('user-agent')) : 'Script',
    createdAt: call.now(),
  });
  const { id, name } = await update(call.table, playerSlot(playerId), (player) =>
    player?.tokens.some(({ id }) => id === stored.id) ? player : withToken(admit(player), stored),
  );
  if (wantsCookie) setCookie(call, token);
  return { player: { id, name }, token };
}

/** The secret begins with its player's id, so that no index is needed to find them. */
export function newSignInSecret(playerId: string) {
  const secret = playerId + newSecret();
  return { secret, hash: hashOf(secret) };
}

export function signInByLink(call: OpenCall, link: string, wantsCookie: boolean | undefined) {
  if (isCutShort(link)) throw problem('bad-sign-in', CUT_SHORT);
  const secret = secretIn(link);
  const playerId = secret.slice(0, ID_LENGTH);
  const unknown = () =>
    problem('bad-sign-in', 'This sign-in link is wrong or has been replaced. Use the newest.');
  if (!isId(playerId)) throw unknown();
  return signIn(call, playerId, wantsCookie, (player) => {
    if (player?.signInHash !== hashOf(secret)) throw unknown();
    return player;
  });
}
