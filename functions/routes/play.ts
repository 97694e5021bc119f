import type { playRoutes } from '../../shared/api/routes/play.ts';
import { advance } from '../../shared/engine/play.ts';
import { readGame } from '../games/access.ts';
import { changeFromSeat } from '../games/change.ts';
import { makeMove } from '../games/move.ts';
import { presentEvents, presentGame } from '../games/present.ts';
import type { Handlers } from '../http/call.ts';

export const playHandlers: Handlers<typeof playRoutes> = {
  async 'GET /games/{id}'(call) {
    const { game, viewer } = await readGame(call, call.params.id, call.query.seat);
    return presentGame(game, call, viewer);
  },

  async 'GET /games/{id}/events'(call) {
    const { game, viewer } = await readGame(call, call.params.id, call.query.seat);
    return { events: presentEvents(game, viewer).slice(call.query.after) };
  },

  'POST /games/{id}/moves': (call) => makeMove(call, call.body),

  'POST /games/{id}/continue': (call) =>
    changeFromSeat(call, (game, _seat, moment) => advance(game, moment)),
};
