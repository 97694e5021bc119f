/** The server cannot start, for a reason that its message tells in one line. */
export class StartError extends Error {}

export const errorCode = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;
