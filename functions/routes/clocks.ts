import type { clockRoutes } from '../../shared/api/routes/clocks.ts';
import { claim, extend } from '../../shared/engine/timeouts.ts';
import { changeFromSeat } from '../games/change.ts';
import type { Handlers } from '../http/call.ts';

export const clockHandlers: Handlers<typeof clockRoutes> = {
  'POST /games/{id}/claim': async (call) => (await changeFromSeat(call, claim)).game,

  'POST /games/{id}/extend': async (call) => (await changeFromSeat(call, extend)).game,
};
