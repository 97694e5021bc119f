import { MEMORY_MB } from '../../../infra/stack/memory.ts';

export interface Month {
  /** To the API. */
  requests: number;
  /** For the page's own files. */
  fileRequests: number;
  sentBytes: number;
  workerRuns: number;
  notices: number;
  readUnits: number;
  writeUnits: number;
  logBytes: number;
  storedBytes: number;
}

/** Billed time cannot be measured away from AWS, so these are assumed, with cold starts spread in. */
const SECONDS = { request: 0.03, workerRun: 0.06, notice: 0.1 };
/** Lambda's own START, END and REPORT lines. */
const PLATFORM_LOG_BYTES = 300;
/** Each of the three alarms watches one metric. A test of the stack checks that. */
const ALARM_METRICS = 3;

const MILLION = 1e6;
const GB = 1024 ** 3;

/** What every AWS account gets free each month, however old it is. */
export const ALWAYS_FREE = {
  cdnRequests: 10 * MILLION,
  cdnFunctions: 2 * MILLION,
  cdnBytes: 1024 * GB,
  invocations: MILLION,
  gbSeconds: 400_000,
  storedBytes: 25 * GB,
  schedules: 14 * MILLION,
  logBytes: 5 * GB,
  alarms: 10,
};

type Allowances = Partial<typeof ALWAYS_FREE>;

/** In dollars, at us-east-1's list prices. */
export function bill(month: Month, free: Allowances = {}): Record<string, number> {
  const { requests, fileRequests, workerRuns, notices, storedBytes } = month;
  const paid = (name: keyof Allowances, used: number) => Math.max(0, used - (free[name] ?? 0));
  const cdnRequests = requests + fileRequests;
  const invocations = requests + workerRuns;
  const workerSeconds = workerRuns * SECONDS.workerRun + notices * SECONDS.notice;
  const gbSeconds =
    (requests * SECONDS.request * MEMORY_MB.api + workerSeconds * MEMORY_MB.worker) / 1024;
  const logBytes = month.logBytes + invocations * PLATFORM_LOG_BYTES;
  return {
    CloudFront:
      (paid('cdnRequests', cdnRequests) + paid('cdnFunctions', cdnRequests) * 0.1) / MILLION,
    'data sent': (paid('cdnBytes', month.sentBytes) * 0.085) / GB,
    'HTTP API': requests / MILLION,
    S3: (fileRequests * 0.4) / MILLION,
    Lambda:
      (paid('invocations', invocations) * 0.2) / MILLION +
      paid('gbSeconds', gbSeconds) * 0.0000133334,
    'DynamoDB reads': (month.readUnits * 0.125) / MILLION,
    'DynamoDB writes': (month.writeUnits * 0.625) / MILLION,
    'storage and recovery': (paid('storedBytes', storedBytes) * 0.25 + storedBytes * 0.2) / GB,
    Scheduler: paid('schedules', workerRuns) / MILLION,
    logs: (paid('logBytes', logBytes) * 0.5) / GB,
    alarms: paid('alarms', ALARM_METRICS) * 0.1,
  };
}
