import type { Readable, Writable } from 'node:stream';

export type Environment = Record<string, string | undefined>;

/** All that a command takes from its process, so that a test can run one without a process. */
export interface Terminal {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean; columns?: number };
  stderr: Writable & { isTTY?: boolean };
  env: Environment;
  /** For a command that must tidy up after Ctrl-C. The others simply end. */
  onStop(stop: () => void): void;
}
