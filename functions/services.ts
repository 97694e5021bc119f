import type { Random } from '../shared/engine/random.ts';
import { logToStdout, type Log } from './log.ts';
import { secureRandom } from './secrets.ts';
import type { Settings } from './settings.ts';
import type { Database } from './store/database.ts';
import { Table } from './store/table.ts';

/** All that the API and the worker take from outside. Tests replace the clock and the dice. */
export interface Services {
  database: Database;
  settings: Settings;
  now: () => number;
  random: Random;
  log: Log;
}

/** The services of one request or one run of the worker, whose calls to the table are counted. */
export interface Context extends Services {
  table: Table;
}

export const realServices = (database: Database, settings: Settings): Services => ({
  database,
  settings,
  now: Date.now,
  random: secureRandom,
  log: logToStdout,
});

export const newContext = (services: Services): Context => ({
  ...services,
  table: new Table(services.database, ({ message }) =>
    services.log({ level: 'error', error: message }),
  ),
});
