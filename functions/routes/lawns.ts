import type { lawnsRoutes } from '../../shared/api/routes/lawns.ts';
import { at } from '../../shared/engine/lists.ts';
import type { LawnsMove } from '../../shared/games/lawns/types.ts';
import type { GameCall } from '../games/change.ts';
import { makeMove } from '../games/move.ts';
import type { Handlers } from '../http/call.ts';

const play = (call: GameCall, move: LawnsMove) => makeMove(call, move, 'lawns');

export const lawnsHandlers: Handlers<typeof lawnsRoutes> = {
  'PUT /games/{id}/lawns': async (call) => (await play(call, { type: 'place', ...call.body })).game,

  async 'POST /games/{id}/shots'(call) {
    const { events, game } = await play(call, { type: 'fire', ...call.body });
    const shots = events.filter((event) => event.type === 'shot');
    return { result: at(shots, 0).result, events, game };
  },

  'PUT /games/{id}/plan': async (call) => (await play(call, { type: 'plan', ...call.body })).game,
};
