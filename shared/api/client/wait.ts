import { isOver } from '../../engine/core/position.ts';
import type { Game } from '../game.ts';
import { computerMustGoOn, isMyTurn, pollDelayMs } from '../turn.ts';
import { isPassing } from './errors.ts';
import { pauseAskedBy, sleep } from './retry.ts';
import type { Send } from './transport.ts';

export interface WaitOptions {
  seat?: number;
  /** The only way to give up: try `AbortSignal.timeout(ms)`. */
  signal?: AbortSignal;
  /** A fixed pause between polls. By default it grows from a second to a minute. */
  intervalMs?: number;
  /** Called with the game as first read, and after each change. */
  onChange?: (game: Game) => void;
}

/**
 * Polls until it is your turn or the game is over. After the first read, it retries through
 * outages.
 */
export async function waitForTurn(send: Send, id: string, options: WaitOptions): Promise<Game> {
  const { seat, signal, intervalMs, onChange } = options;
  const request = { params: { id }, query: { seat }, signal };
  let etag: string | undefined;
  let changedAt: number | undefined;
  for (;;) {
    let askedMs = 0;
    try {
      const reply = await send('GET /games/{id}', { ...request, ifNoneMatch: etag });
      if (!reply.unchanged) {
        const game = reply.body;
        changedAt = Date.now();
        onChange?.(game);
        const isAwaited = seat === undefined ? isMyTurn(game) : game.waitingFor.includes(seat);
        if (isAwaited || isOver(game)) return game;
        if (computerMustGoOn(game)) {
          await send('POST /games/{id}/continue', request);
          continue;
        }
        etag = reply.etag ?? undefined;
      }
    } catch (error) {
      if (changedAt === undefined || !isPassing(error)) throw error;
      askedMs = pauseAskedBy(error);
    }
    const quietMs = Date.now() - (changedAt ?? 0);
    await sleep(Math.max(askedMs, intervalMs ?? pollDelayMs(quietMs)), signal);
  }
}
