export const LIMITS = {
  bodyBytes: 64 * 1024,
  recordBytes: 1024 * 1024,
  jsonDepth: 20,
  nameLength: 30,
  unfinishedGames: 200,
  tokens: 20,
  passkeys: 10,
  /** The life of a passkey's challenge, and the window of the next two. */
  passkeyMinutes: 10,
  passkeyRequests: 60,
  passkeyUses: 20,
  signUpsAnHour: 60,
  idempotencyKeyLength: 255,
  shortestTurnSeconds: 5 * 60,
  longestTurnSeconds: 30 * 24 * 60 * 60,
  longestGameSeconds: 365 * 24 * 60 * 60,
  holidayDaysAYear: 30,
  chatLineLength: 500,
  chatLines: 1000,
  chatLinesAMinute: 20,
  challengesAnHour: 60,
  changesOfLooksADay: 20,
  reportsADay: 20,
  reasonLength: 200,
  signUpCodeLength: 8,
  hostPage: 20,
  historyPage: 20,
  directoryPage: 20,
  lobbyBots: 20,
  trendWeeks: 52,
  ratingHistory: 100,
  leaderboardPage: 50,
} as const;

export const RECEIVER_LIMITS = { receivers: 10, urlLength: 2048, testsAnHour: 20 } as const;

/** On AWS, for what leaves the gateway without going through CloudFront. */
export const TRANSFER_LIMITS = {
  largeBytes: 16_000,
  callerBytesAnHour: 50_000_000,
  serverBytesAnHour: 500_000_000,
} as const;

export const LEAGUE_LIMITS = {
  nameLength: 60,
  players: { 'round-robin': { min: 3, max: 20 }, knockout: { min: 2, max: 64 } },
  /** That one player plays in or organises. */
  unfinishedLeagues: 10,
  /** That one player makes or joins. */
  leaguesADay: 30,
  /** Games that are played again, whether after a draw or at the organiser's word. */
  replays: 100,
  /** How long a league waits to be started. */
  openDays: 30,
  /** How long after the finish a game can be voided or replayed. */
  daysToDispute: 7,
  happenings: 250,
  page: 20,
} as const;

/** A text's length as a person sees it, so that a flag or a letter with accents counts as one. */
export const seenLength = (text: string) => [...new Intl.Segmenter().segment(text)].length;
