import { runWorker } from '../../functions/jobs/run.ts';
import { newId } from '../../functions/secrets.ts';
import { gameKey, gameSlot, loadGame } from '../../functions/store/games.ts';
import { Table } from '../../functions/store/table.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import type { Usage } from './serving/meter.ts';
import { startDatabase } from './serving/processes.ts';
import { nextShot, openSite, startGame } from './serving/site.ts';
import { ratio, timed } from './serving/timing.ts';

const TASKS = ['a shot', 'the home list', 'a worker run with nothing due'] as const;

type Task = (typeof TASKS)[number];

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const scale = quick ? 10 : 1;
  const small = await populate(1000 / scale, 20);
  const large = await populate(10_000 / scale, quick ? 40 : 200);
  try {
    for (const task of TASKS) {
      const [base, ours]: [number[], number[]] = [[], []];
      const used: Usage[][] = [[], []];
      for (let round = 0; round < 400 / scale; round++) {
        at(used, 0).push(await small.measure(task, base));
        at(used, 1).push(await large.measure(task, ours));
      }
      // Take the lowest count, since now and then a run of the worker also writes its heartbeat.
      const more = (of: (usage: Usage) => number) =>
        Math.min(...at(used, 1).map(of)) - Math.min(...at(used, 0).map(of));
      const target = { atMost: 0 };
      yield { name: `${task}: more calls, at 10×`, value: more((u) => u.reads + u.writes), target };
      yield {
        name: `${task}: more units, at 10×`,
        value: more((u) => u.readUnits + u.writeUnits),
        target,
      };
      yield ratio(`${task}: time, at 10×`, ours, base, 1.2);
    }
  } finally {
    small.stop();
    large.stop();
  }
}

/** A table of `stored` running games, and a player with `finished` games of their own. */
async function populate(stored: number, finished: number) {
  const database = await startDatabase();
  const { services, meter, signUp } = openSite(database.address);
  const table = new Table(services.database);
  const [me, rival, ...others] = [await signUp(), await signUp(), await signUp(), await signUp()];

  for (let count = 0; count < finished; count++) {
    await rival.resign((await startGame([me, rival])).id);
    await runWorker(services);
  }
  for (let count = 0; count < 3; count++) await startGame([me, rival]);
  const model = await loadGame(table, (await startGame(others)).id);
  for (let count = 0; model && count < stored; count++) {
    const id = newId();
    const copy = { ...model, notices: [], game: { ...model.game, id } };
    await table.put({ ...gameSlot(id).write(copy), ...gameKey(id), revision: 1 });
  }

  const random = seeded(1);
  const pair = [me, rival];
  let game = await startGame(pair);
  const tasks: Record<Task, () => Promise<unknown>> = {
    async 'a shot'() {
      const { seat, cell } = nextShot(game, random);
      ({ game } = await at(pair, seat).fire(game.id, cell));
    },
    'the home list': () => me.listGames(),
    'a worker run with nothing due': () => runWorker(services),
  };

  async function measure(task: Task, times: number[]): Promise<Usage> {
    if (game.status !== 'active') game = await startGame(pair);
    if (task !== 'a shot' && times.length === 0) await runWorker(services);
    meter.take();
    await timed(times, tasks[task]);
    return meter.take();
  }
  return { measure, stop: database.stop };
}
