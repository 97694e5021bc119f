import { createServer } from 'node:http';
import { listen, stop } from '../../cli/server/listen.ts';
import { runWorker } from '../../functions/jobs/run.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { isToApi, recordVisit, type Recorded } from './page/record-visit.ts';
import { openStage } from './page/stage.ts';
import { ALWAYS_FREE, bill, type Month } from './serving/prices.ts';
import { startDatabase } from './serving/processes.ts';
import { openSite, playOut, startGame, type Player } from './serving/site.ts';

const GAMES_A_MONTH = 1000;
const SHOTS = 115;
const VISITS = 70;
const WORKER_RUNS = 30 * 24 * 60;

type Site = ReturnType<typeof openSite>;
type Counted = Omit<Month, 'workerRuns'>;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const stage = await openStage();
  const recorded = await recordVisit(stage).finally(() => stage.close());
  // A turn has as many shots as its game gives it, so the recorded one only divides the visit.
  const asked = recorded.filter(isToApi);
  const shotAt = asked.findIndex(({ method }) => method === 'POST');
  const [opening, staying] = [asked.slice(0, shotAt), asked.slice(shotAt + 1)];

  const database = await startDatabase();
  let notices = 0;
  const receiver = createServer((_, response) => response.end(String(++notices)));
  try {
    const site = openSite(database.address);
    let minutes = 0;
    let msIntoVisit = 0;
    site.services.now = () => Date.parse('2030-01-01') + minutes * MINUTE + msIntoVisit;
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
      let seen = { etag: '', version: 0 };
      async function replay(player: Player, requests: Recorded[]) {
        for (const { atMs, path } of requests) {
          msIntoVisit = atMs;
          const url = path.replace('{id}', start.id).replace(/after=\d+/, `after=${seen.version}`);
          const headers = { authorization: `Bearer ${player.token}`, 'if-none-match': seen.etag };
          const response = await site.server.fetch(site.server.url + url, { headers });
          if (response.status >= 400) throw new Error(`${path} gave ${response.status}.`);
          seen.etag = response.headers.get('etag') ?? '';
        }
      }

      await playOut(start, random, async (seat, cell) => {
        const player = at(players, seat);
        if (seat !== lastSeat) {
          visitCount++;
          await counting(site, visits, () => tick().then(() => replay(player, opening)));
          add(visits, idleRun, -1);
        }
        [lastSeat, shotCount] = [seat, shotCount + 1];
        const { game } = await counting(site, shots, () => player.fire(start.id, cell));
        seen = { etag: '', version: game.version };
        if (!game.waitingFor.includes(seat)) {
          await counting(site, visits, () => replay(player, staying));
          await counting(site, polls, () => replay(player, staying.slice(-1)));
          await counting(site, homePages, () => openHomePage(player));
        }
        return { game };
      });
      await counting(site, rest, tick);
    }
    if (notices < visitCount) throw new Error(`${visitCount} visits had only ${notices} notices.`);

    const idle = { ...add(tally(), idleRun, WORKER_RUNS), workerRuns: WORKER_RUNS, notices: 0 };
    const busy = { ...idle, notices: GAMES_A_MONTH * VISITS };
    add(busy, shots, (GAMES_A_MONTH * SHOTS) / shotCount);
    add(busy, visits, (GAMES_A_MONTH * VISITS) / visitCount);
    busy.fileRequests = GAMES_A_MONTH * VISITS * (recorded.length - asked.length);
    add(busy, rest, GAMES_A_MONTH / games);

    for (const name of ['requests', 'fileRequests', 'readUnits', 'writeUnits'] as const) {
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
    for (const [name, value] of Object.entries(bill(busy, ALWAYS_FREE))) {
      if (value >= 0.005) yield dollars(`  ${name}`, value);
    }
    yield dollars('1,000 games, after the always-free allowances', priceOf(busy, ALWAYS_FREE));
    yield dollars('an idle month, after them', priceOf(idle, ALWAYS_FREE));
  } finally {
    database.stop();
    await stop(receiver);
  }
}

async function openHomePage(player: Player) {
  await player.listGames({ status: 'unfinished' });
  await player.request('GET /me/opponents', {});
  await player.request('GET /leagues', {});
  await player.listGames({ status: 'ended' });
}

const tally = (): Counted => ({
  requests: 0,
  fileRequests: 0,
  sentBytes: 0,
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
  add(sum, { ...tally(), ...meter.take(), ...counts, storedBytes: meter.storedBytes() - stored });
  Object.assign(counts, { requests: 0, logBytes: 0, sentBytes: 0 });
  return result;
}

const dollars = (name: string, value: number): Figure => ({ name, value, unit: '$', digits: 2 });

const priceOf = (...priced: Parameters<typeof bill>) =>
  Object.values(bill(...priced)).reduce((sum, part) => sum + part);

const total = (name: string, month: Month, atMost: number): Figure => ({
  ...dollars(name, priceOf(month)),
  target: { atMost },
});
