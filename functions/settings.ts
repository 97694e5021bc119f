export interface Settings {
  /** The address in links. Without it, the address that each request came to. */
  publicOrigin?: string;
  /** A local server's own address, for links made outside any request. */
  localOrigin?: string;
  /** Proves that a request came through our CloudFront distribution. */
  originSecret?: string;
  /** Answers leave through API Gateway, where each byte is billed. */
  isBehindGateway?: boolean;
  /** The table's cap, within which a league's many games are made. A local table has none. */
  writeUnitsPerSecond?: number;
  friendsOnly?: boolean;
  signUpCodeSha256?: string;
  /** No rate limits, no cap on games, and short clocks. Only a local server can set it. */
  limitsOff?: boolean;
  /** Notices may go to this computer, over plain HTTP too. Only a local server can set it. */
  loopbackReceivers?: boolean;
}

export function pageSettings(): Settings & { tableName: string } {
  const tableName = process.env.TABLE_NAME;
  if (!tableName) throw new Error('TABLE_NAME is not set.');
  return { tableName, publicOrigin: process.env.PUBLIC_ORIGIN || undefined };
}

export function workerSettings(): Settings & { tableName: string } {
  const writeUnitsPerSecond = Number(process.env.WRITE_UNITS_PER_SECOND) || undefined;
  return { ...pageSettings(), writeUnitsPerSecond };
}

export function apiSettings(): Settings & { tableName: string } {
  return {
    ...workerSettings(),
    originSecret: process.env.ORIGIN_SECRET || undefined,
    isBehindGateway: true,
    friendsOnly: process.env.FRIENDS_ONLY === 'true',
    signUpCodeSha256: process.env.SIGN_UP_CODE_SHA256 || undefined,
  };
}
