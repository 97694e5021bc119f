import { parseRecordFile } from '../../shared/engine/records/record-file.ts';
import { LIMITS } from '../../shared/limits.ts';
import { orThrow } from '../errors.ts';
import { readInput } from '../terminal/input.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** The JSON in a record's file, unchecked: a server may know newer rules than this command. */
export async function readRecord(terminal: Terminal, path: string) {
  // UTF-16 takes two bytes a letter.
  const bytes = await readInput(terminal, path, 2 * LIMITS.recordBytes);
  return orThrow(parseRecordFile(bytes)).json as Record<string, unknown>;
}
