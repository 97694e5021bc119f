import type { gameRoutes } from '../../shared/api/routes/games.ts';
import { cancelBeforeStart, decline, resign } from '../../shared/engine/leaving.ts';
import { isOver } from '../../shared/engine/position.ts';
import { recordOf } from '../../shared/engine/record.ts';
import { readGame } from '../games/access.ts';
import { startGame } from '../games/create.ts';
import { listGames } from '../games/list.ts';
import { joinGame, leaveGame } from '../games/seats.ts';
import type { Handlers } from '../http/call.ts';
import { problem } from '../problem.ts';

export const gameHandlers: Handlers<typeof gameRoutes> = {
  'POST /games': (call) => startGame(call, call.body),

  'GET /games': (call) => listGames(call, call.query),

  async 'GET /games/{id}/record'(call) {
    const { game } = await readGame(call, call.params.id);
    if (isOver(game)) return recordOf(game);
    throw problem('game-not-over', 'A record holds every secret, so it comes when the game ends.');
  },

  'POST /games/{id}/join': async (call) => (await joinGame(call, call.body.invite)).game,

  'POST /games/{id}/cancel': async (call) => (await leaveGame(call, cancelBeforeStart)).game,

  'POST /games/{id}/decline': async (call) => (await leaveGame(call, decline)).game,

  'POST /games/{id}/resign': async (call) => (await leaveGame(call, resign)).game,
};
