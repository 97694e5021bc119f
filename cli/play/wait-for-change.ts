import { isPassing } from '../../shared/api/client/errors.ts';
import type { Client, Game } from '../../shared/api/client/index.ts';
import { sleep } from '../../shared/api/client/retry.ts';
import { computerMustGoOn, pollDelayMs } from '../../shared/api/turn.ts';

/** Resolves when anything happens in the game, on anyone's turn. It retries through outages. */
export async function somethingHappens(client: Client, game: Game, signal: AbortSignal) {
  const options = { seat: game.you ?? undefined, signal };
  const since = Date.now();
  let etag: string | null = null;
  for (;;) {
    try {
      if (computerMustGoOn(game)) return void (await client.continueGame(game.id, options));
      await sleep(pollDelayMs(Date.now() - since), signal);
      const read = await client.pollGame(game.id, etag, options);
      if (read && read.game.version !== game.version) return;
      etag = read?.etag ?? etag;
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
  }
}
