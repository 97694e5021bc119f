import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at, range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { firstMessage } from './serving/processes.ts';
import { nextShot, signUp, startGame } from './serving/site.ts';
import { percentile, timed } from './serving/timing.ts';

const GAMES = 200;

/** The local server, with its data on disk and its worker running. No player pauses to think. */
export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const folder = await mkdtemp(join(tmpdir(), 'lawns-bench-'));
  const { message, stop } = await firstMessage('server-process.ts', [folder]);
  try {
    const server = { url: String(message) };
    const tables = [];
    for (let count = 0; count < GAMES; count++) {
      const players = await Promise.all(range(2).map(() => signUp(server)));
      tables.push({ players, game: await startGame(players) });
    }

    const times: number[] = [];
    const random = seeded(1);
    const started = performance.now();
    const play = tables.map(async ({ players, game }) => {
      for (let shots = 0; shots < (quick ? 3 : 30) && game.status === 'active'; shots++) {
        const { seat, cell } = nextShot(game, random);
        ({ game } = await timed(times, () => at(players, seat).fire(game.id, cell)));
      }
    });
    await Promise.all(play);
    const seconds = (performance.now() - started) / 1000;
    yield {
      name: `moves a second, ${GAMES} games at once`,
      value: times.length / seconds,
      digits: 0,
    };
    for (const percent of [50, 99]) {
      yield {
        name: `a move, p${percent}`,
        value: percentile(times, percent),
        unit: 'ms',
        digits: 0,
      };
    }
  } finally {
    stop();
    await rm(folder, { recursive: true, maxRetries: 5 });
  }
}
