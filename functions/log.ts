export interface LogLine {
  level: 'info' | 'warn' | 'error';
  [field: string]: unknown;
}

export type Log = (line: LogLine) => void;

/** JSON keeps a line one line, whatever is in it. Not console.log, to which Lambda adds a prefix. */
export const logToStdout: Log = (line) => void process.stdout.write(`${JSON.stringify(line)}\n`);

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause === undefined ? '' : `\nCaused by ${describeError(error.cause)}`;
  return (error.stack ?? error.message) + cause;
}
