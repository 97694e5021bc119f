import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { CliError, reasonFor, usageError } from '../errors.ts';
import { safeText } from './safe-text.ts';
import type { Terminal } from './terminal.ts';

/** A file, or standard input for `-`. It stops just past `maxBytes`, for the caller to refuse. */
export async function readInput({ stdin }: Terminal, path: string, maxBytes: number) {
  const stream: Readable = path === '-' ? stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw fileError(path, error);
  }
  return Buffer.concat(chunks);
}

export const fileError = (path: string, error: unknown) =>
  new CliError('usage', 'bad-file', `${path}: ${reasonFor(error)}.`);

/** One line from the person at the keyboard. Null if there is none, as in a script. */
export async function ask({ stdin, stderr }: Terminal, question: string): Promise<string | null> {
  if (!stdin.isTTY) return null;
  const lines = createInterface({ input: stdin, output: stderr, prompt: safeText(`${question} `) });
  lines.prompt();
  const answer = await new Promise<string>((resolve) => {
    lines.once('line', resolve).once('close', () => resolve(''));
  });
  lines.close();
  return answer.trim();
}

export const isYes = (answer: string | null) => /^y(es)?$/i.test(answer?.trim() ?? '');

/** Goes on only if the person agrees. A script must agree beforehand, with `--yes`. */
export async function confirm(terminal: Terminal, warning: string): Promise<void> {
  const answer = await ask(terminal, `${warning} Go on? [y/N]`);
  if (answer === null) throw usageError(`${warning} Add --yes to go on.`);
  if (!isYes(answer)) throw new CliError('failed', 'declined', 'Nothing was changed.');
}
