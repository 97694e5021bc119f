import { hashOf } from '../../../functions/secrets.ts';
import { gameSlot } from '../../../functions/store/games.ts';
import type { Game } from '../../engine/core/game.ts';
import { range } from '../../engine/core/lists.ts';
import { isMove, type Step } from '../../engine/core/position.ts';

/** Eight of writes with a key, and eight of writes without. */
const RECEIPTS_PER_SEAT = 16;

function storedBytes(game: Game, log: Step[]) {
  const receipts = range(game.seats.length * RECEIPTS_PER_SEAT).map((index) => ({
    id: hashOf(`id ${index}`, 8),
    request: hashOf(`request ${index}`, 6),
    seat: index % game.seats.length,
    steps: [index, index + 1],
  }));
  const stored = { game: { ...game, log }, creation: hashOf('', 6), receipts, touchedAt: 0 };
  const { packed, ...rest } = gameSlot(game.id).write(stored);
  return packed.length + JSON.stringify(rest).length;
}

/**
 * The item of a game that lasts to its kind's cap on moves. Few games do, so these games' logs are
 * joined into one and scaled up, which errs high: a longer log compresses better.
 */
export function bytesAtMoveCap(games: Game[]) {
  const game = games.at(-1);
  const log = games.flatMap((one) => one.log);
  const moves = log.filter(isMove).length;
  const empty = storedBytes(game, []);
  return Math.ceil(empty + ((storedBytes(game, log) - empty) * game.rules.maxMoves) / moves);
}
