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
  historyPage: 20,
} as const;
