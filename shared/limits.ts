export const LIMITS = {
  bodyBytes: 64 * 1024,
  recordBytes: 1024 * 1024,
  jsonDepth: 20,
  nameLength: 30,
  unfinishedGames: 200,
  tokens: 20,
  signUpsAnHour: 60,
  idempotencyKeyLength: 255,
  shortestTurnSeconds: 5 * 60,
  longestTurnSeconds: 30 * 24 * 60 * 60,
  holidayDaysAYear: 30,
  chatLineLength: 500,
  chatLines: 1000,
  chatLinesAMinute: 20,
  challengesAnHour: 60,
  historyPage: 20,
} as const;

export const RECEIVER_LIMITS = { receivers: 10, urlLength: 2048, testsAnHour: 20 } as const;

/** On AWS, for what leaves the gateway without going through CloudFront. */
export const TRANSFER_LIMITS = {
  largeBytes: 16_000,
  callerBytesAnHour: 50_000_000,
  serverBytesAnHour: 500_000_000,
} as const;
