import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseAddress } from '../../cli/server/local-client.ts';
import { runWorker } from '../../functions/jobs/run.ts';
import { gameKey } from '../../functions/store/games.ts';
import { Table } from '../../functions/store/table.ts';
import { bundleForNode } from '../../infra/bundle.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { bytesOf } from './serving/meter.ts';
import { firstMessage, startDatabase } from './serving/processes.ts';
import { nextShot, openSite, startGame } from './serving/site.ts';
import { median, percentile } from './serving/timing.ts';
import type { WarmShots } from './serving/warm-shots.ts';

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const folder = await mkdtemp(join(tmpdir(), 'lawns-bench-'));
  const { address, asLambda, stop } = await startDatabase();
  try {
    yield* countedCalls(address);

    const entry = await bundleForNode('test/bench/serving/warm-shots.ts', folder);
    const settings = JSON.stringify([address, quick ? 3 : 20]);
    const { message } = await firstMessage(entry, [settings], asLambda);
    const { gameIds, ours, bare } = message as WarmShots;
    yield median('a warm shot through the handler', ours);
    yield median('its DynamoDB calls, bare', bare);
    const added = percentile(ours, 50) - percentile(bare, 50);
    yield {
      name: 'a warm shot, above its bare calls',
      value: added,
      unit: 'ms',
      digits: 2,
      target: { atMost: 2 },
    };
    yield await largestStored(address, gameIds);
  } finally {
    stop();
    await rm(folder, { recursive: true });
  }
}

const count = (name: string, value: number, atMost: number, atLeast?: number): Figure => ({
  name,
  value,
  digits: 0,
  target: { atMost, atLeast },
});

async function* countedCalls(address: DatabaseAddress): AsyncIterable<Figure> {
  const { signUp, meter } = openSite(address);
  const players = [await signUp(), await signUp()];
  const game = await startGame(players);
  const { seat, cell } = nextShot(game, seeded(1));
  const player = at(players, seat);

  meter.take();
  await player.fire(game.id, cell);
  const shot = meter.take();
  yield count('a shot: writes', shot.writes, 1);
  yield count('a shot: reads', shot.reads, 2);
  yield count('a shot: reads side by side', shot.sideBySide, shot.reads, shot.reads);

  const etag = (await player.pollGame(game.id))?.etag;
  meter.take();
  if (await player.pollGame(game.id, etag)) throw new Error('An unchanged poll was not a 304.');
  const poll = meter.take();
  yield count('a poll answered 304: writes', poll.writes, 0);
  yield count('a poll answered 304: reads', poll.reads, 2);
}

async function largestStored(address: DatabaseAddress, gameIds: string[]): Promise<Figure> {
  const { services } = openSite(address);
  await runWorker(services);
  const items = await new Table(services.database).getMany(gameIds.map(gameKey));
  const largest = Math.max(...items.map(bytesOf));
  return { ...count('the largest finished game, as stored', largest, 2048), unit: 'bytes' };
}
