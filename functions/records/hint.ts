import type { GameHint } from '../../shared/api/routes/records.ts';
import { hintFor } from '../../shared/engine/hints.ts';
import { noSuchGame, readGame } from '../games/access.ts';
import type { Call } from '../http/call.ts';
import { orThrow } from '../problem.ts';

export async function giveHint(call: Call<'GET /games/{id}/hint'>) {
  const { game, viewer } = await readGame(call, call.params.id, call.query.seat);
  if (viewer === null) throw noSuchGame();
  return orThrow(hintFor(game, viewer)) as GameHint;
}
