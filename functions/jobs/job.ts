import type { Context } from '../context.ts';

/** How work on one item waits for the outside world without holding up the rest of its run. */
interface Job {
  /** Releases the job's slot while it waits, so that another item can be processed. */
  releaseWhile<T>(pending: Promise<T>): Promise<T>;
  /** Lets the job end before `rest` has. Use it only for work that is safe to lose. */
  finishLater(rest: Promise<void>): void;
  /** Begins `work` once the run's earlier work on this subject has ended. */
  oneAtATime(subject: string, work: () => Promise<void>): Promise<void>;
  /** Aborted when the server stops. */
  signal: AbortSignal;
}

/** Outside the worker there is no job, and everything is simply awaited. */
export type JobContext = Context & { job?: Job };

export const releaseWhile = <T>({ job }: JobContext, pending: Promise<T>) =>
  job ? job.releaseWhile(pending) : pending;

export const oneAtATime = ({ job }: JobContext, subject: string, work: () => Promise<void>) =>
  job ? job.oneAtATime(subject, work) : work();

export async function finishLater({ job }: JobContext, rest: Promise<void>): Promise<void> {
  if (job) job.finishLater(rest);
  else await rest;
}

/** Does a job's work inside a request. Calls that are still open after `ms` are left to a retry. */
export async function withinRequest(
  context: Context,
  ms: number,
  work: (context: JobContext) => Promise<void>,
): Promise<void> {
  const rests: Promise<unknown>[] = [];
  const job: Job = {
    releaseWhile: (pending) => pending,
    finishLater: (rest) => void rests.push(Promise.allSettled([rest])),
    oneAtATime: (_subject, part) => part(),
    signal: AbortSignal.timeout(ms),
  };
  await work({ ...context, job });
  await Promise.all(rests);
}
