import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startEmbeddedDatabase } from '../../cli/server/embedded-database.ts';
import { Table } from '../../functions/store/table.ts';
import { createClient } from '../../shared/api/client/index.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { FORMATS } from '../../shared/leagues/league.ts';
import { readGamesAndRatings } from '../support/rating-faults.ts';
import { buildServer, type Sabotage } from './build.ts';
import { checkArchived, checkGame, checkList, checkRatings } from './checker.ts';
import { startClock } from './clock.ts';
import { sendingSeeds } from './dice.ts';
import { startFaultyProxy } from './faulty-proxy.ts';
import { FLEET_URL, startFleet, type Fleet } from './fleet.ts';
import { checkErased, checkLeague } from './league-checker.ts';
import { playLeague, type PlayedLeague, type Venue } from './league.ts';
import { runModelUntil } from './model-groups.ts';
import { startInbox } from './model/inbox.ts';
import type { Server } from './model/server.ts';
import { beginGame, playOut, type PlayedGame, type Player } from './play.ts';
import type { SetUp } from './set-ups.ts';

export interface SoakOptions {
  /** No new game starts once this many moves have been acknowledged, and `leastGames` have begun. */
  moves: number;
  leastGames: number;
  gamesAtOnce: number;
  seed: number;
  /** They take turns. */
  setUps: SetUp[];
  /** How many leagues of each format are played, one after another. */
  seasons: number;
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
    const venue = { server, table, players, newcomer: () => signUp(server), kill: fleet.killOne };
    const leagues = playLeagues(venue, options);
    const allPlay = Promise.all([playing, leagues]);
    const modelRun = options.sabotage ? undefined : runModelUntil(allPlay, server, options.seed);
    await Promise.all([
      repeatUntil(Promise.all([allPlay, modelRun]), [2000, KILL_EVERY_MS], fleet.killOne),
      // Otherwise the model moves the clock.
      options.sabotage && repeatUntil(allPlay, [1000, 1000], () => clock.wait(MINUTE / 2)),
    ]);
    const [friendlies, playedLeagues] = await allPlay;
    const playedGames = [...friendlies, ...playedLeagues.flatMap(({ games }) => games)];
    const lives = await modelRun;

    proxy.state.mode = 'down';
    const whileDown = options.sabotage ? undefined : await probe(fleet);
    proxy.state.mode = 'sound';

    const findings = (await lives?.finish()) ?? [];
    // The worker leaves a league alone for a while after a request has taken it up.
    await clock.wait(MINUTE);
    await fleet.work();
    if (!options.sabotage) findings.push(...(await checkArchived(table, playedGames)));
    for (const played of playedGames) findings.push(...(await checkGame(table, played)));
    const { games: stored } = await readGamesAndRatings(embedded.database);
    for (const played of playedLeagues) {
      findings.push(...(await checkLeague(played, stored)), ...(await checkErased(table, played)));
    }
    findings.push(...(await checkRatings(embedded.database, playedGames)));
    // These requests also show that service has resumed by itself.
    for (const player of players) findings.push(...(await checkList(player, playedGames)));
    return {
      playedGames,
      playedLeagues,
      storedGames: stored.filter(({ id }) => playedGames.some((played) => played.id === id)),
      lives: lives?.totals,
      findings,
      serverErrors: fleet.serverErrors,
      kills: fleet.kills(),
      faults: proxy.state.faults,
      whileDown,
    };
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
  const playedGames: PlayedGame[] = [];
  const moves = () => playedGames.reduce((sum, played) => sum + played.moves, 0);
  let started = 0;
  const playInSeries = async () => {
    while (
      (moves() < options.moves || started < options.leastGames) &&
      !playedGames.some(({ stuck }) => stuck)
    ) {
      const setUp = at(options.setUps, started % options.setUps.length);
      const random = seeded(options.seed * 1_000_000 + started++);
      const played = await beginGame(setUp, players, random);
      playedGames.push(played);
      await playOut(played, random);
      options.onProgress?.(moves());
    }
  };
  await Promise.all(range(options.gamesAtOnce).map(playInSeries));
  return playedGames;
}

async function playLeagues(venue: Venue, { seasons, seed }: SoakOptions) {
  const leagues: PlayedLeague[] = [];
  const inSeries = FORMATS.map(async (format, series) => {
    for (let season = 0; season < seasons && !leagues.some(({ stuck }) => stuck); season++) {
      const random = seeded(seed * 1_000_000 - 1 - season * FORMATS.length - series);
      leagues.push(await playLeague(venue, format, season, random));
    }
  });
  await Promise.all(inSeries);
  return leagues;
}

async function repeatUntil(
  end: Promise<unknown>,
  [firstMs, thenMs]: [number, number],
  act: () => Promise<unknown>,
): Promise<void> {
  const ended = end.then(() => true);
  for (let pause = firstMs; ; pause = thenMs) {
    if (await Promise.race([ended, sleep(pause, false, { ref: false })])) return;
    await act();
  }
}

async function probe({ fetch }: Fleet) {
  const started = performance.now();
  const { status, headers } = await fetch(`${FLEET_URL}/api/v1/health`);
  return { status, retryAfter: headers.get('retry-after'), ms: performance.now() - started };
}
