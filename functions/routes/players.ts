import { signInLink } from '../../shared/api/links.ts';
import type { playerRoutes } from '../../shared/api/routes/players.ts';
import type { Handlers } from '../http/call.ts';
import { readCookie, requireOwnPage, setCookie } from '../http/cookie.ts';
import { changePlayer } from '../players/change.ts';
import { signInByCode } from '../players/device-code.ts';
import { presentMe } from '../players/present.ts';
import { newSignInSecret, signInByLink } from '../players/sign-in.ts';
import { signUp } from '../players/sign-up.ts';
import { findToken, withoutToken } from '../players/tokens.ts';
import type { StoredPlayer } from '../store/players.ts';

export const playerHandlers: Handlers<typeof playerRoutes> = {
  'POST /players': (call) => signUp(call, call.body),

  'GET /me'(call) {
    if (call.cookie) setCookie(call, call.cookie);
    return presentMe(call.player, call.now());
  },

  async 'GET /session'(call) {
    const cookie = readCookie(call);
    if (cookie === undefined) return { player: null };
    requireOwnPage(call);
    const found = await findToken(call.table, cookie);
    // The page asks this at each visit, so a cookie in use never runs out.
    if (found) setCookie(call, cookie);
    return { player: found ? presentMe(found.player, call.now()) : null };
  },

  async 'POST /me/sign-in-link'(call) {
    const { secret, hash } = newSignInSecret(call.player.id);
    // Only a hash is kept, so a repeat cannot show the first secret and gets a new one.
    const replace = (player: StoredPlayer) =>
      player.signInHash === hash ? player : { ...player, signInHash: hash };
    await changePlayer(call, replace, replace);
    return { url: signInLink(call.origin, secret) };
  },

  'POST /sign-in'(call) {
    const { link = '', code, cookie } = call.body;
    if (code || link.includes('#code=')) return signInByCode(call, code || link, cookie);
    return signInByLink(call, link, cookie);
  },

  async 'POST /sign-out'(call) {
    await changePlayer(call, (player) => withoutToken(player, call.tokenId));
    if (call.cookie) setCookie(call, null);
  },
};
