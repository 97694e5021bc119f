import type { GameHint } from '../../shared/api/routes/records.ts';
import { advisorFor, hintFrom } from '../../shared/engine/analysis/hints.ts';
import { knowledgeOf } from '../../shared/engine/core/visibility.ts';
import { noSuchGame, readGame } from '../games/access.ts';
import { orThrow } from '../problem.ts';
import type { Context } from '../context.ts';
import { countAgainst } from '../store/rate-limit.ts';
import { HINTS, letOthersThrough } from './advice-limits.ts';

export async function giveHint(context: Context, playerId: string, id: string, seat?: number) {
  const { game, viewer } = await readGame(context, { playerId }, id, seat);
  if (viewer === null) throw noSuchGame();
  const advisor = orThrow(advisorFor(game, viewer));
  await countAgainst(context, HINTS, playerId);
  await letOthersThrough();
  return hintFrom(advisor, knowledgeOf(game, viewer)) as GameHint;
}
