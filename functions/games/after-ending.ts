import type { Game } from '../../shared/engine/core/game.ts';
import type { Context } from '../context.ts';
import { reportResult } from '../leagues/settle.ts';
import { describeError } from '../log.ts';
import { rateGame } from '../ratings/rate.ts';

/**
 * Moves an ended game's ratings and its league on, so that neither waits for the worker, which would
 * do the same. The routes of play load this file only when a game needs it.
 */
export async function afterEnding(context: Context, game: Game): Promise<void> {
  for (const step of [reportResult, rateGame]) {
    try {
      await step(context, game);
    } catch (error) {
      // The change itself is saved, so it must not be told that it failed.
      context.log({ level: 'warn', game: game.id, error: describeError(error) });
    }
  }
}
