import type { tokenRoutes } from '../../shared/api/routes/tokens.ts';
import type { Handlers } from '../http/call.ts';
import { changePlayer, idForNew } from '../players/change.ts';
import { presentToken } from '../players/present.ts';
import {
  issueToken,
  tokenOf,
  withoutToken,
  withToken,
  withTokenChanged,
} from '../players/tokens.ts';

export const tokenHandlers: Handlers<typeof tokenRoutes> = {
  'GET /me/tokens': (call) => ({
    tokens: call.player.tokens.map((token) => presentToken(token, call.tokenId)),
  }),

  async 'POST /me/tokens'(call) {
    const id = idForNew('token', call);
    const { token, stored } = issueToken(call.player.id, {
      id,
      name: call.body.name ?? 'Script',
      type: 'script',
      createdAt: call.now(),
    });
    const player = await changePlayer(
      call,
      (player) => withToken(player, stored),
      (player) => withTokenChanged(player, id, { hash: stored.hash }),
    );
    return { ...presentToken(tokenOf(player, id), call.tokenId), token };
  },

  async 'PATCH /me/tokens/{tokenId}'(call) {
    const { tokenId } = call.params;
    const player = await changePlayer(call, (old) => withTokenChanged(old, tokenId, call.body));
    return presentToken(tokenOf(player, tokenId), call.tokenId);
  },

  async 'DELETE /me/tokens/{tokenId}'(call) {
    const { tokenId } = call.params;
    await changePlayer(call, (player) => withoutToken(player, tokenOf(player, tokenId).id));
  },
};
