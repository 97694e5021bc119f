import type { Context } from '../services.ts';

/** How work on one item waits for the outside world without holding up the rest of its run. */
export interface Job {
  /** Lets the next item begin, although this one has not ended. */
  stepAside(): void;
  /** Lets this item end before `rest` has. Only for work that is safe to lose. */
  finishLater(rest: Promise<void>): void;
  /** Aborted when the server stops. */
  signal: AbortSignal;
}

/** Outside the worker there is no job, and everything is simply awaited. */
export type WorkContext = Context & { job?: Job };

export async function finishLater({ job }: WorkContext, rest: Promise<void>): Promise<void> {
  if (job) job.finishLater(rest);
  else await rest;
}
