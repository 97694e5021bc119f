import { MEMORY_MB } from '../../../infra/stack/memory.ts';

export interface Month {
  requests: number;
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

/** In dollars, at us-east-1's list prices, before any free tier. */
export function bill(month: Month): Record<string, number> {
  const { requests, workerRuns, notices } = month;
  const invocations = requests + workerRuns;
  const workerSeconds = workerRuns * SECONDS.workerRun + notices * SECONDS.notice;
  const gbSeconds =
    (requests * SECONDS.request * MEMORY_MB.api + workerSeconds * MEMORY_MB.worker) / 1024;
  return {
    'CloudFront and HTTP API': (requests * 2) / MILLION,
    Lambda: (invocations * 0.2) / MILLION + gbSeconds * 0.0000133334,
    'DynamoDB reads': (month.readUnits * 0.125) / MILLION,
    'DynamoDB writes': (month.writeUnits * 0.625) / MILLION,
    'storage and recovery': (month.storedBytes * 0.45) / GB,
    Scheduler: workerRuns / MILLION,
    logs: ((month.logBytes + invocations * PLATFORM_LOG_BYTES) * 0.5) / GB,
    alarms: ALARM_METRICS * 0.1,
  };
}
