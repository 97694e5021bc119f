import picocolors from 'picocolors';
import type { CliError } from '../errors.ts';
import { safeData, safeJson, safeLines } from './safe-text.ts';
import type { Terminal } from './terminal.ts';

export type Colors = ReturnType<typeof picocolors.createColors>;

/** What a drawing needs to know of the screen. */
export interface Screen {
  colors: Colors;
  width: number;
}

export type Output = ReturnType<typeof createOutput>;

/** The one way out for text, so that nothing from a server reaches the terminal unchecked. */
export function createOutput({ stdout, stderr, env }: Terminal, json: boolean) {
  const isScreen = Boolean(stdout.isTTY) && env.TERM !== 'dumb';
  const isForced = !['', '0', 'false'].includes(env.FORCE_COLOR ?? '');
  const colors = picocolors.createColors(!env.NO_COLOR && (isScreen || isForced));
  const note = (text: string) => void stderr.write(`${safeLines(text)}\n`);

  return {
    json,

    /** Prints the data as a line of JSON, or what `inWords` makes of a safe copy of it. */
    print<T extends object>(data: T, inWords: (data: T, screen: Screen) => string) {
      const screen = { colors, width: stdout.columns || 80 };
      const text = json ? safeJson(data) : inWords(safeData(data), screen);
      if (text) stdout.write(`${text}\n`);
    },

    /** A remark that is no part of the result, on standard error. */
    note,

    fail({ code, message, facts }: CliError) {
      if (json) stderr.write(`${safeJson({ ...facts, code, detail: message })}\n`);
      else note(message);
    },

    clearScreen() {
      if (isScreen && !json) stdout.write('\x1b[H\x1b[2J');
    },
  };
}
