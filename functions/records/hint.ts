import type { GameHint } from '../../shared/api/routes/records.ts';
import { advisorFor, hintFrom } from '../../shared/engine/hints.ts';
import { knowledgeOf } from '../../shared/engine/telling.ts';
import { noSuchGame, readGame } from '../games/access.ts';
import type { Call } from '../http/call.ts';
import { orThrow } from '../problem.ts';
import { countAgainst } from '../store/rate-limit.ts';
import { HINTS, letOthersThrough } from './advice-limits.ts';

export async function giveHint(call: Call<'GET /games/{id}/hint'>) {
  const { game, viewer } = await readGame(call, call.params.id, call.query.seat);
  if (viewer === null) throw noSuchGame();
  const advisor = orThrow(advisorFor(game, viewer));
  await countAgainst(call, HINTS, call.player.id);
  await letOthersThrough();
  return hintFrom(advisor, knowledgeOf(game, viewer)) as GameHint;
}
