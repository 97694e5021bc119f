import { realServices } from './services.ts';
import { workerSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';
import { runWorker } from './work/run.ts';

const settings = workerSettings();
const services = realServices(openDatabase(settings.tableName), settings);

/** Time for the work in hand to end before Lambda stops it. The next run takes the rest. */
const WIND_DOWN_MS = 15_000;

export const handler = (_event: unknown, lambda?: { getRemainingTimeInMillis?(): number }) =>
  runWorker(services, () => (lambda?.getRemainingTimeInMillis?.() ?? Infinity) < WIND_DOWN_MS);
