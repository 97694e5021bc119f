import picocolors from 'picocolors';
import { isMyTurn, type GameSummary } from '../../shared/api/client/index.ts';
import { inColumns } from '../columns.ts';
import type { Colors } from '../output.ts';
import { safeData } from '../safe-text.ts';
import { withDistinctNames } from './seats.ts';
import { playersOf, statusOf } from './status.ts';

export function gameList(games: GameSummary[], colors: Colors = picocolors.createColors(false)) {
  return inColumns(
    safeData(withDistinctNames(games)).map((game) => {
      const status = isMyTurn(game) ? colors.bold(statusOf(game)) : statusOf(game);
      return [game.id, game.kind, playersOf(game), status];
    }),
  );
}
