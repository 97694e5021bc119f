import { runWorker } from './jobs/run.ts';
import { realServices } from './context.ts';
import { workerSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';

const settings = workerSettings();
const services = realServices(openDatabase(settings.tableName), settings);

/** Time for the work in hand to end before Lambda stops it. The next run takes the rest. */
const WIND_DOWN_MS = 15_000;

const MAX_LAG_SECONDS = 600;

export async function handler(_event: unknown, lambda?: { getRemainingTimeInMillis?(): number }) {
  const mustStop = () => (lambda?.getRemainingTimeInMillis?.() ?? Infinity) < WIND_DOWN_MS;
  const report = await runWorker(services, mustStop);
  // Failing is how the alarm hears of it, which saves paying for a metric of our own.
  if (report.lagSeconds > MAX_LAG_SECONDS)
    throw new Error(`Work is ${report.lagSeconds} s overdue.`);
  return report;
}
