import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decoderFor } from '../../../shared/text/decode.ts';
import { CliError } from '../../errors.ts';
import { fileError } from '../../terminal/input.ts';

/** DynamoDB's largest item, at six characters a byte, fits. */
const MAX_LINE_LENGTH = 4_000_000;

export interface Line {
  number: number;
  text: string;
  /** False if the file stops within it. */
  isEnded: boolean;
}

export const badBackup = (path: string, line: number, fault: string, code = 'bad-backup') =>
  new CliError('refused', code, `${path}, line ${line}: ${fault}`, { line });

/** A file's lines that are not blank, a piece at a time, however an editor or a shell saved it. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let number = 1;
  let rest = '';
  for await (const chunk of readChunks(path)) {
    if (!decoder && isCompressed(chunk)) throw badBackup(path, 1, 'compressed. Unpack it first.');
    decoder ??= decoderFor(chunk);
    // A final \r waits for the next piece, which may begin with its \n.
    const texts = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = texts.pop() ?? '';
    for (const text of texts) {
      if (text.trim()) yield { number, text, isEnded: true };
      number++;
    }
    if (rest.length > MAX_LINE_LENGTH) throw badBackup(path, number, 'too long for a backup.');
  }
  if (rest.trim()) yield { number, text: rest, isEnded: false };
}

async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    const stats = await stat(path);
    if (stats.isFIFO()) throw new Error('a backup is read more than once, so it cannot be a pipe');
    yield* createReadStream(path) as AsyncIterable<Buffer>;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** By the first bytes of a gzip or a zip file. */
const isCompressed = (start: Buffer) => ['1f8b', '504b'].includes(start.toString('hex', 0, 2));
