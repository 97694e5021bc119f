import { signInCodeLink } from '../../shared/api/links.ts';
import type { accountRoutes } from '../../shared/api/routes/account.ts';
import type { Handlers, PlayerCall } from '../http/call.ts';
import { setCookie } from '../http/cookie.ts';
import { changePlayer } from '../players/change.ts';
import { deletePlayer } from '../players/deletion.ts';
import { issueDeviceCode } from '../players/device-code.ts';
import { exportPage } from '../players/export.ts';
import { backFromHoliday, onHoliday } from '../players/holiday.ts';
import { presentMe } from '../players/present.ts';
import { startSpreading, toBeSpread } from '../players/spread.ts';
import type { StoredPlayer } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';

/** Each one rewrites every game that the player has ever played. */
const RENAMES: RateLimit = {
  name: 'rename',
  most: 10,
  windowSeconds: 24 * 60 * 60,
  detail: 'A name can be changed 10 times a day.',
};

async function changeEverywhere(call: PlayerCall, change: (player: StoredPlayer) => StoredPlayer) {
  const player = await changePlayer(call, change);
  if (player.spreading) await startSpreading(call, player);
  return presentMe(player, call.now());
}

export const accountHandlers: Handlers<typeof accountRoutes> = {
  async 'PATCH /me'(call) {
    const { name } = call.body;
    if (name !== call.player.name) await countAgainst(call, RENAMES, call.player.id);
    return changeEverywhere(call, (player) =>
      player.name === name ? player : toBeSpread({ ...player, name }, call.now(), 'all'),
    );
  },

  async 'DELETE /me'(call) {
    await deletePlayer(call, call.player.id);
    if (call.cookie) setCookie(call, null);
  },

  'PUT /me/holiday': (call) =>
    changeEverywhere(call, (player) => onHoliday(player, call.body.days, call.now())),

  'DELETE /me/holiday': (call) =>
    changeEverywhere(call, (player) => backFromHoliday(player, call.now())),

  async 'POST /me/sign-in-code'(call) {
    const { code, until } = await issueDeviceCode(call);
    return {
      code,
      url: signInCodeLink(call.origin, code),
      expiresAt: new Date(until).toISOString(),
    };
  },

  'GET /me/export': (call) => exportPage(call, call.query.cursor),
};
