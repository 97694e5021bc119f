import type { Token, tokenRoutes } from '../../shared/api/routes/tokens.ts';
import type { Caller, Handlers } from '../http/call.ts';
import { changePlayer, idForNew } from '../players/change.ts';
import {
  issueToken,
  tokenOf,
  withoutToken,
  withToken,
  withTokenChanged,
} from '../players/tokens.ts';
import type { StoredToken } from '../store/players.ts';

function presentToken({ id, name, type, createdAt }: StoredToken, { tokenId }: Caller): Token {
  return { id, name, type, createdAt: new Date(createdAt).toISOString(), current: id === tokenId };
}

export const tokenHandlers: Handlers<typeof tokenRoutes> = {
  'GET /me/tokens': (call) => ({
    tokens: call.player.tokens.map((token) => presentToken(token, call)),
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
    return { ...presentToken(tokenOf(player, id), call), token };
  },

  async 'PATCH /me/tokens/{tokenId}'(call) {
    const { tokenId } = call.params;
    const player = await changePlayer(call, (old) => withTokenChanged(old, tokenId, call.body));
    return presentToken(tokenOf(player, tokenId), call);
  },

  async 'DELETE /me/tokens/{tokenId}'(call) {
    await changePlayer(call, (player) => withoutToken(player, call.params.tokenId));
  },
};
