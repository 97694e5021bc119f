import type { MoveContext } from '../shared/engine/core/game.ts';
import type { Random } from '../shared/engine/core/random.ts';
import { logToStdout, type Log } from './log.ts';
import type { Write } from './receipts.ts';
import { secureRandom } from './secrets.ts';
import type { Settings } from './settings.ts';
import type { Database } from './store/database.ts';
import type { StoredPlayer } from './store/players.ts';
import { Table } from './store/table.ts';

/** All that the API and the worker take from outside. Tests replace the clock and the dice. */
export interface Services {
  database: Database;
  settings: Settings;
  now: () => number;
  random: Random;
  log: Log;
}

/** The services of one request, or of one run of the worker. */
export interface Context extends Services {
  /** Counts its calls, for the log. */
  table: Table;
  /** The address that links carry. */
  origin: string;
  /** Added to the request's log line. Never a secret, nor anything that a player typed. */
  logFields: Record<string, string | number>;
}

/** A player who is making a change. */
export interface Actor {
  player: StoredPlayer;
  write: Write;
}

/** Whoever reads a game: a player, the holder of a link's secret, or both. */
export interface Reader {
  playerId?: string;
  link?: string;
}

export const realServices = (database: Database, settings: Settings): Services => ({
  database,
  settings,
  now: Date.now,
  random: secureRandom,
  log: logToStdout,
});

export const newContext = (services: Services, calledAt?: string): Context => ({
  ...services,
  origin: services.settings.publicOrigin ?? calledAt ?? services.settings.localOrigin ?? '',
  logFields: {},
  table: new Table(services.database, ({ message }) =>
    services.log({ level: 'error', error: message }),
  ),
});

/** Computers stop starting moves after this long. The client asks them to go on. */
const THINKING_MS = 1000;

export function newMoveContext({ now, random }: Services): MoveContext {
  const stopAt = performance.now() + THINKING_MS;
  return { now: now(), random, outOfTime: () => performance.now() > stopAt };
}
