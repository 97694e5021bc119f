import { startRun } from '../../functions/jobs/run.ts';
import { describeError } from '../../functions/log.ts';
import type { Services } from '../../functions/context.ts';

/** Runs the worker again and again, until the function that it returns is called. */
export function runWorkerOften(services: Services, everyMs: number): () => Promise<void> {
  let stopping = false;
  let tending: Promise<void> | null = null;
  /** Runs with nothing left but calls to slow receivers, which the next run does not wait for. */
  const lingering = new Set<Awaited<ReturnType<typeof startRun>>>();

  async function work() {
    const run = await startRun(services, () => stopping);
    lingering.add(run);
    void run.report.then(() => lingering.delete(run));
  }

  const timer = setInterval(() => {
    tending ??= work()
      .catch((error: unknown) => services.log({ level: 'error', error: describeError(error) }))
      .finally(() => (tending = null));
  }, everyMs);

  return async () => {
    stopping = true;
    clearInterval(timer);
    await tending;
    for (const run of lingering) run.hangUp();
    await Promise.all([...lingering].map(({ report }) => report));
  };
}
