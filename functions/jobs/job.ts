import type { Context } from '../services.ts';

/** How work on one item waits for the outside world without holding up the rest of its run. */
export interface Job {
  /** Lets another item be tended while this one waits. */
  standAside<T>(pending: Promise<T>): Promise<T>;
  /** Lets this item end before `rest` has. Only for work that is safe to lose. */
  finishLater(rest: Promise<void>): void;
  /** Begins `work` once the run's earlier work on this subject has ended. */
  inTurn(subject: string, work: () => Promise<void>): Promise<void>;
  /** Aborted when the server stops. */
  signal: AbortSignal;
}

/** Outside the worker there is no job, and everything is simply awaited. */
export type WorkContext = Context & { job?: Job };

export const standAside = <T>({ job }: WorkContext, pending: Promise<T>) =>
  job ? job.standAside(pending) : pending;

export const inTurn = ({ job }: WorkContext, subject: string, work: () => Promise<void>) =>
  job ? job.inTurn(subject, work) : work();

export async function finishLater({ job }: WorkContext, rest: Promise<void>): Promise<void> {
  if (job) job.finishLater(rest);
  else await rest;
}
