import type { gameRoutes } from '../../shared/api/routes/games.ts';
import { advance } from '../../shared/engine/play.ts';
import { isOver } from '../../shared/engine/position.ts';
import { recordOf } from '../../shared/engine/record.ts';
import { readGame } from '../games/access.ts';
import { joinGame, makeMove, resignGame } from '../games/actions.ts';
import { changeFromSeat } from '../games/change.ts';
import { startGame } from '../games/create.ts';
import { listGames } from '../games/list.ts';
import { presentEvents, presentGame } from '../games/present.ts';
import type { Handlers } from '../http/call.ts';
import { problem } from '../problem.ts';

export const gameHandlers: Handlers<typeof gameRoutes> = {
  'POST /games': (call) => startGame(call, call.body),

  'GET /games': (call) => listGames(call, call.query),

  async 'GET /games/{id}'(call) {
    const { game, viewer } = await readGame(call, call.params.id, call.query.seat);
    return presentGame(game, call, viewer);
  },

  async 'GET /games/{id}/events'(call) {
    const { game, viewer } = await readGame(call, call.params.id, call.query.seat);
    return { events: presentEvents(game, viewer).slice(call.query.after) };
  },

  async 'GET /games/{id}/record'(call) {
    const { game } = await readGame(call, call.params.id);
    if (isOver(game)) return recordOf(game);
    throw problem('game-not-over', 'A record holds every secret, so it comes when the game ends.');
  },

  'POST /games/{id}/join': async (call) => (await joinGame(call, call.body.invite)).game,

  'POST /games/{id}/moves': (call) => makeMove(call, call.body),

  'POST /games/{id}/continue': (call) =>
    changeFromSeat(call, (game, _seat, moment) => advance(game, moment)),

  'POST /games/{id}/resign': async (call) => (await resignGame(call)).game,
};
