import type { Command } from 'commander';
import type { Output } from './terminal/output.ts';
import type { Terminal } from './terminal/terminal.ts';

export interface Context {
  terminal: Terminal;
  out: Output;
  /** From `--url`. */
  url?: string;
}

/** Makes a commander action of a function that takes the context first. */
export type Act = <Values extends unknown[]>(
  action: (context: Context, ...values: Values) => Promise<void>,
) => (...values: Values) => Promise<void>;

/** Adds a command, or a few that belong together, to the program. */
export type DefineCommand = (program: Command, act: Act) => void;

/** The end of a `--help` page: command lines, each with what it does. */
export function examples(lines: Record<string, string>): string {
  const entries = Object.entries(lines).map(([line, does]) => `  lawns ${line}\n      ${does}`);
  return `\nExamples:\n${entries.join('\n')}`;
}

/** Commands under their headings in `--help`. */
export type CommandGroups = Record<string, DefineCommand[]>;
