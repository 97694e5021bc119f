import type { recordRoutes } from '../../shared/api/routes/records.ts';
import type { Handlers } from '../http/call.ts';

/** Most requests are moves and polls, which should not wait for this code at a cold start. */
export const recordHandlers: Handlers<typeof recordRoutes> = {
  'GET /games/{id}/hint': async (call) => (await import('../records/hint.ts')).giveHint(call),

  'GET /games/{id}/review': async (call) => (await import('../records/review.ts')).giveReview(call),

  'POST /games/{id}/save': async (call) => (await import('../records/save.ts')).saveGame(call),

  'POST /games/import': async (call) => (await import('../records/import.ts')).importGame(call),
};
