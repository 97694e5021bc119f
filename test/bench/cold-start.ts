import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleForNode, bundleLambda } from '../../infra/bundle.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { gatewayEvent } from './serving/gateway.ts';
import { firstMessage, startDatabase } from './serving/processes.ts';
import { nextShot, openSite, startGame } from './serving/site.ts';
import { median, ratio } from './serving/timing.ts';

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const folder = await mkdtemp(join(tmpdir(), 'lawns-bench-'));
  const database = await startDatabase();
  try {
    const site = openSite(database.address);
    const players = [await site.signUp(), await site.signUp()];
    const random = seeded(1);
    let game = await startGame(players);
    for (let shots = 0; shots < 60 && game.status === 'active'; shots++) {
      const { seat, cell } = nextShot(game, random);
      ({ game } = await at(players, seat).fire(game.id, cell));
    }
    const event = JSON.stringify(gatewayEvent('GET', `/games/${game.id}`, at(players, 0).token));

    async function coldStart(entry: string): Promise<number> {
      const args = [pathToFileURL(entry).href, event];
      const { message } = await firstMessage('first-request.js', args, database.asLambda);
      const { statusCode, ms } = message as { statusCode: number; ms: number };
      if (statusCode !== 200) throw new Error(`${entry} answered ${statusCode}.`);
      return ms;
    }

    const api = await bundleLambda('api', join(folder, 'api'));
    const floor = await bundleForNode('test/bench/serving/floor.ts', join(folder, 'floor'));
    const [ours, base]: [number[], number[]] = [[], []];
    for (let round = 0; round < (quick ? 9 : 41); round++) {
      ours.push(await coldStart(api));
      base.push(await coldStart(floor));
    }
    yield median('load the bundle and read a game', ours);
    yield median('the same with a one-route handler', base);
    yield ratio('cold start, against that floor', ours, base, 1.3);
  } finally {
    database.stop();
    await rm(folder, { recursive: true });
  }
}
