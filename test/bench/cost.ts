import { createServer } from 'node:http';
import { listen, stop } from '../../cli/server/listen.ts';
import { runWorker } from '../../functions/jobs/run.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { bill, type Month } from './serving/prices.ts';
import { startDatabase } from './serving/processes.ts';
import { openSite, playOut, startGame, type Player } from './serving/site.ts';

const GAMES_A_MONTH = 1000;
const SHOTS = 115;
const VISITS = 70;
const WORKER_RUNS = 30 * 24 * 60;

type Site = ReturnType<typeof openSite>;
type Counted = Omit<Month, 'workerRuns'>;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const database = await startDatabase();
  let notices = 0;
  const receiver = createServer((_, response) => response.end(String(++notices)));
  try {
    const site = openSite(database.address);
    let minutes = 0;
    site.services.now = () => Date.parse('2030-01-01') + minutes * MINUTE;
    const tick = () => (minutes++, runWorker(site.services));
    const players = [await site.signUp(), await site.signUp()];
    const url = `http://127.0.0.1:${await listen(receiver, 0, '127.0.0.1')}/`;
    for (const player of players) await player.request('POST /me/receivers', { body: { url } });

    await tick();
    const [idleRun, shots, visits, rest] = [tally(), tally(), tally(), tally()];
    const [polls, homePages] = [tally(), tally()];
    await counting(site, tally(), () => Promise.resolve());
    await counting(site, idleRun, tick);

    const games = quick ? 2 : 25;
    const random = seeded(1);
    let [shotCount, visitCount] = [0, 0];
    for (let round = 0; round < games; round++) {
      const start = await counting(site, rest, () => startGame(players));
      let lastSeat = -1;
      await playOut(start, random, async (seat, cell) => {
        const player = at(players, seat);
        if (seat !== lastSeat) {
          visitCount++;
          const etag = await counting(site, visits, () =>
            tick().then(() => visit(player, start.id)),
          );
          add(visits, idleRun, -1);
          await counting(site, polls, () => player.pollGame(start.id, etag));
          await counting(site, homePages, () => openHomePage(player));
        }
        [lastSeat, shotCount] = [seat, shotCount + 1];
        return counting(site, shots, () => player.fire(start.id, cell));
      });
      await counting(site, rest, tick);
    }
    if (notices < visitCount) throw new Error(`${visitCount} visits had only ${notices} notices.`);

    const idle = { ...add(tally(), idleRun, WORKER_RUNS), workerRuns: WORKER_RUNS, notices: 0 };
    const busy = { ...idle, notices: GAMES_A_MONTH * VISITS };
    add(busy, shots, (GAMES_A_MONTH * SHOTS) / shotCount);
    add(busy, visits, (GAMES_A_MONTH * VISITS) / visitCount);
    add(busy, rest, GAMES_A_MONTH / games);

    for (const name of ['requests', 'readUnits', 'writeUnits'] as const) {
      yield { name: `a month of 1,000 games: ${name}`, value: busy[name], digits: 0 };
    }
    for (const [name, value] of Object.entries(bill(busy))) yield dollars(`  ${name}`, value);
    yield total('a month of 1,000 games', busy, 2.5);
    for (const [name, more] of Object.entries({ poll: polls, 'home page': homePages })) {
      const busier = { ...busy };
      add(busier, more, (GAMES_A_MONTH * VISITS) / visitCount);
      yield dollars(`  one more ${name} in every visit adds`, priceOf(busier) - priceOf(busy));
    }
    yield total('an idle month', idle, 0.5);
  } finally {
    database.stop();
    await stop(receiver);
  }
}

/**
 * The five requests that the page makes when a notice opens a game: who is signed in, the game, its
 * events, its chat, and the next game that waits. It also polls for as long as it is looked at.
 */
async function visit(player: Player, id: string) {
  await player.me();
  const read = await player.pollGame(id);
  await player.events(id);
  await player.request('GET /games/{id}/chat', { params: { id } });
  await player.listGames({ turn: 'mine' });
  return read?.etag;
}

async function openHomePage(player: Player) {
  await player.listGames({ status: 'unfinished' });
  await player.request('GET /me/opponents', {});
  await player.listGames({ status: 'ended' });
}

const tally = (): Counted => ({
  requests: 0,
  notices: 0,
  readUnits: 0,
  writeUnits: 0,
  logBytes: 0,
  storedBytes: 0,
});

function add(sum: Counted, more: Counted, times = 1): Counted {
  for (const name of Object.keys(tally()) as (keyof Counted)[]) sum[name] += more[name] * times;
  return sum;
}

async function counting<T>({ meter, counts }: Site, sum: Counted, work: () => Promise<T>) {
  const stored = meter.storedBytes();
  const result = await work();
  add(sum, { ...meter.take(), ...counts, notices: 0, storedBytes: meter.storedBytes() - stored });
  Object.assign(counts, { requests: 0, logBytes: 0 });
  return result;
}

const dollars = (name: string, value: number): Figure => ({ name, value, unit: '$', digits: 2 });

const priceOf = (month: Month) => Object.values(bill(month)).reduce((sum, part) => sum + part);

const total = (name: string, month: Month, atMost: number): Figure => ({
  ...dollars(name, priceOf(month)),
  target: { atMost },
});
