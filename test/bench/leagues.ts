import { randomBytes } from 'node:crypto';
import type { DatabaseAddress } from '../../cli/server/local-client.ts';
import { parseSettings } from '../../infra/settings.ts';
import { throughputCaps } from '../../infra/throughput.ts';
import type { League } from '../../shared/api/league.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { DEFAULT_KIND, kinds } from '../../shared/games/kinds.ts';
import type { Format } from '../../shared/leagues/league.ts';
import { LEAGUE_LIMITS, LIMITS } from '../../shared/limits.ts';
import type { Figure, Settings } from './benchmark.ts';
import { startDatabase } from './serving/processes.ts';
import { openSite, signUp, type Player } from './serving/site.ts';

const { throttle } = parseSettings({});
const CAPS = throughputCaps(throttle);
/** The API Lambda's, in infra/stack/stack.ts. */
const TIMEOUT_SECONDS = 10;
const MOST_READ_UNITS = 10;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const { address, stop } = await startDatabase();
  try {
    for (const format of ['round-robin', 'knockout'] as const) {
      const full = await aFullLeague(address, format, DEFAULT_KIND);
      yield* starting(full, format);
      yield* readingStandings(full, format);
    }
    for (const kind of kinds.filter((other) => other !== DEFAULT_KIND && !quick)) {
      yield* starting(await aFullLeague(address, 'round-robin', kind), kind);
    }
  } finally {
    stop();
  }
}

type Full = Awaited<ReturnType<typeof aFullLeague>>;

/** Its players have the longest names, and random ones, which compress badly. */
async function aFullLeague(address: DatabaseAddress, format: Format, kind: string) {
  const site = openSite(address);
  const players: Player[] = [];
  while (players.length < LEAGUE_LIMITS.players[format].max) {
    const name = randomBytes(LIMITS.nameLength).toString('base64url').slice(0, LIMITS.nameLength);
    players.push(await signUp(site.server, name));
  }
  const organiser = at(players, 0);
  const body = { name: 'The office', format, kind, rated: true };
  const { id, invite } = await organiser.request('POST /leagues', { body });
  const params = { id };
  for (const player of players.slice(1)) {
    await player.request('POST /leagues/{id}/join', { params, body: { invite } });
  }
  return { ...site, players, organiser, params };
}

async function* starting({ services, meter, organiser, params }: Full, title: string) {
  const writes: Write[] = [];
  meter.watchWrites((target, units) => writes.push({ target, units, time: performance.now() }));
  services.settings.writeUnitsPerSecond = throttle.writeUnitsPerSecond;
  const began = performance.now();
  const { games } = await organiser.request('POST /leagues/{id}/start', { params, body: {} });
  const seconds = (performance.now() - began) / 1000;
  services.settings.writeUnitsPerSecond = undefined;
  meter.watchWrites();

  const figure = (name: string, value: number, target: Figure['target']): Figure => ({
    name: `${title}: ${name}`,
    value,
    digits: 0,
    target,
  });
  const made = games.filter(({ status }) => status === 'active').length;
  const busiest = (target: string) => busiestSecond(writes.filter((one) => one.target === target));
  const indexes = [...new Set(writes.map(({ target }) => target))].filter((one) => one !== 'table');
  yield figure('games made by the one request', made, { atLeast: games.length });
  yield { ...figure('the start', seconds, { atMost: TIMEOUT_SECONDS }), unit: 's', digits: 1 };
  yield figure("write units in the table's busiest second", busiest('table'), {
    atMost: CAPS.table.MaxWriteRequestUnits,
  });
  yield figure("write units in an index's busiest second", Math.max(...indexes.map(busiest)), {
    atMost: CAPS.index.MaxWriteRequestUnits,
  });
}

interface Write {
  target: string;
  units: number;
  time: number;
}

const busiestSecond = (writes: Write[]) =>
  Math.max(
    ...writes.map(({ time: from }) =>
      writes
        .filter(({ time }) => time >= from && time < from + 1000)
        .reduce((sum, { units }) => sum + units, 0),
    ),
  );

/** The dearest read of the league while all of its games are resigned, one by one. */
async function* readingStandings({ meter, players, params }: Full, title: string) {
  let most = 0;
  for (let count = 0; ; count++) {
    meter.take();
    const league: League = await at(players, 1).request('GET /leagues/{id}', { params });
    most = Math.max(most, meter.take().readUnits);
    const game = league.games.find(({ status }) => status === 'active');
    if (!game) break;
    await players.find(({ id }) => id === game.players[count % 2])?.resign(game.id);
  }
  const name = `${title}: reading the standings, at most`;
  yield { name, value: most, unit: 'units', target: { atMost: MOST_READ_UNITS } };
}
