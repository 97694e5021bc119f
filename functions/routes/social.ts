import type { socialRoutes } from '../../shared/api/routes/social.ts';
import { at } from '../../shared/engine/lists.ts';
import { newLinkSecret, readOwnGame } from '../games/access.ts';
import { changeFromSeat } from '../games/change.ts';
import { readChatPage, say } from '../games/chat.ts';
import { listLobby } from '../games/lobby.ts';
import { rematch } from '../games/rematch.ts';
import { markRead } from '../games/unread-chat.ts';
import type { Handlers } from '../http/call.ts';
import { setBlocked } from '../players/blocks.ts';
import { recheckInGame } from '../players/spread.ts';
import { readBests, readOpponents } from '../players/standings.ts';
import { personOf } from '../store/players.ts';

export const socialHandlers: Handlers<typeof socialRoutes> = {
  'GET /lobby': async (call) => ({ games: await listLobby(call) }),

  'GET /me/opponents': (call) => readOpponents(call, call.player.id, call.query),

  'GET /me/bests': (call) => readBests(call, call.player.id, call.query),

  'PUT /me/blocks/{playerId}': (call) => setBlocked(call, call.params.playerId, true),

  'DELETE /me/blocks/{playerId}': (call) => setBlocked(call, call.params.playerId, false),

  'POST /games/{id}/rematch': rematch,

  async 'PUT /games/{id}/watch-link'(call) {
    const changed = await changeFromSeat(call, (game) => ({
      ...game,
      watch: game.watch ?? newLinkSecret(game.id),
    }));
    return changed.game;
  },

  'DELETE /games/{id}/watch-link': async (call) =>
    (await changeFromSeat(call, (game) => ({ ...game, watch: undefined }))).game,

  async 'GET /games/{id}/chat'(call) {
    const game = await readOwnGame(call, call.params.id);
    return readChatPage(call.table, call.player.id, game, call.query.after);
  },

  async 'PUT /games/{id}/chat/read'(call) {
    const { id } = await readOwnGame(call, call.params.id);
    await markRead(call.table, call.player.id, id, (number) => number <= call.body.number);
  },

  async 'POST /games/{id}/chat'(call) {
    const game = await readOwnGame(call, call.params.id);
    const line = at(await say(call, game, call.body.text), 0);
    await recheckInGame(call, [personOf(call.player)], game.id);
    return line;
  },
};
