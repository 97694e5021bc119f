import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startEmbeddedDatabase } from '../../cli/server/embedded-database.ts';
import { Table } from '../../functions/store/table.ts';
import { createClient } from '../../shared/api/client/index.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import { seeded, shuffled } from '../../shared/engine/core/random.ts';
import { kinds, loadRules } from '../../shared/games/kinds.ts';
import { buildServer, type Sabotage } from './build.ts';
import { checkArchived, checkGame, checkList } from './checker.ts';
import { startClock } from './clock.ts';
import { sendingSeeds } from './dice.ts';
import { startFaultyProxy } from './faulty-proxy.ts';
import { FLEET_URL, startFleet, type Fleet } from './fleet.ts';
import { runModelUntil } from './model-groups.ts';
import { startInbox } from './model/inbox.ts';
import type { Server } from './model/server.ts';
import { playGame, type PlayedGame, type Player } from './play.ts';

export interface SoakOptions {
  /** No new game starts once this many moves have been acknowledged, and each kind was played. */
  moves: number;
  gamesAtOnce: number;
  seed: number;
  /** All of them, unless given. */
  kinds?: string[];
  sabotage?: Sabotage;
  onProgress?: (moves: number) => void;
}

const SERVERS = 3;
const PLAYERS = 12;
const KILL_EVERY_MS = 45_000;
const MANY_RETRIES = { retries: 30, backoffMs: 20, maxPauseMs: 2000 };

export async function soak(options: SoakOptions) {
  const folder = await mkdtemp(join(tmpdir(), 'lawns-soak-'));
  const embedded = await startEmbeddedDatabase();
  const proxy = await startFaultyProxy(embedded.address.endpoint, seeded(options.seed));
  const entry = await buildServer(folder, options.sabotage);
  const address = { ...embedded.address, endpoint: proxy.endpoint };
  const table = new Table(embedded.database);
  const clock = await startClock(folder, table);
  const setUp = { address, clockFile: clock.file, seed: options.seed };
  const fleet = await startFleet(entry, SERVERS, setUp, seeded(options.seed + 1));
  const inbox = await startInbox();
  const seeds = seeded(options.seed + 2);
  function client(token?: string) {
    const fetch = sendingSeeds(fleet.fetch, seeded(seeds.below(2 ** 31)));
    return createClient({ url: FLEET_URL, fetch, token, ...MANY_RETRIES });
  }
  const server: Server = { ...clock, client, database: embedded.database, inbox, work: fleet.work };
  try {
    const players = await Promise.all(range(PLAYERS).map(() => signUp(server)));
    const playing = playGames(players, options);
    const modelRun = options.sabotage ? undefined : runModelUntil(playing, server, options.seed);
    const kills = await killUntil(fleet, Promise.all([playing, modelRun]));
    const playedGames = await playing;
    const lives = await modelRun;

    proxy.state.mode = 'down';
    const whileDown = options.sabotage ? undefined : await probe(fleet);
    proxy.state.mode = 'sound';

    const findings = (await lives?.finish()) ?? [];
    if (!options.sabotage) findings.push(...(await checkArchived(table, playedGames)));
    for (const played of playedGames) findings.push(...(await checkGame(table, played)));
    // These requests also show that service has resumed by itself.
    for (const player of players) findings.push(...(await checkList(player, playedGames)));
    const { serverErrors } = fleet;
    const { faults } = proxy.state;
    return { playedGames, lives: lives?.totals, findings, serverErrors, kills, faults, whileDown };
  } finally {
    fleet.stop();
    inbox.close();
    proxy.close();
    await embedded.close();
    await rm(folder, { recursive: true });
  }
}

async function signUp({ client }: Server): Promise<Player> {
  const { player, token } = await client().createPlayer({ name: 'Goose' });
  return { id: player.id, client: client(token) };
}

async function playGames(players: Player[], options: SoakOptions): Promise<PlayedGame[]> {
  const allRules = await Promise.all((options.kinds ?? kinds).map(loadRules));
  const playedGames: PlayedGame[] = [];
  let [started, moves] = [0, 0];
  const playInSeries = async () => {
    while (
      (moves < options.moves || started < Math.max(allRules.length, options.gamesAtOnce)) &&
      !playedGames.some(({ stuck }) => stuck)
    ) {
      const rules = at(allRules, started % allRules.length);
      const random = seeded(options.seed * 1_000_000 + started++);
      const seats = 2 + random.below(Math.min(rules.seats.max, 4) - 1);
      const played = await playGame(rules, shuffled(players, random).slice(0, seats), random);
      playedGames.push(played);
      moves += played.moves;
      options.onProgress?.(moves);
    }
  };
  await Promise.all(range(options.gamesAtOnce).map(playInSeries));
  return playedGames;
}

async function killUntil(fleet: Fleet, end: Promise<unknown>): Promise<number> {
  const ended = end.then(() => true);
  let kills = 0;
  for (let pause = 2000; ; pause = KILL_EVERY_MS, kills++) {
    if (await Promise.race([ended, sleep(pause, false, { ref: false })])) return kills;
    await fleet.killOne();
  }
}

async function probe({ fetch }: Fleet) {
  const started = performance.now();
  const { status, headers } = await fetch(`${FLEET_URL}/api/v1/health`);
  return { status, retryAfter: headers.get('retry-after'), ms: performance.now() - started };
}
