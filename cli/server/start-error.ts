/** The server cannot start or go on, for a reason that its message tells in plain sentences. */
export class StartError extends Error {
  constructor(
    detail: string,
    /** More fields for `--json`. */
    readonly facts: Record<string, unknown> = {},
  ) {
    super(detail);
  }
}

export const errorCode = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;
