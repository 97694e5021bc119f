import { LIMITS } from '../../limits.ts';
import { decodeFile } from '../../text/decode.ts';
import { jsonFault } from '../../text/json-fault.ts';
import { illegal, type Refusal } from '../core/refusal.ts';
import type { GameRecord } from './schema.ts';

const unreadable = (detail: string) => illegal('bad-record', detail);

/** A record as a file's text: a line to each step, so that it can be read and compared. */
export function makeRecordFile({ steps, ...head }: GameRecord): string {
  const fields = Object.entries(head).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const lines = steps.map((step) => `  ${JSON.stringify(step)}`).join(',\n');
  return `{\n ${fields.join(',\n ')},\n "steps": [\n${lines}\n ]\n}\n`;
}

export const recordFileName = ({ kind, createdAt }: GameRecord, id: string) =>
  `${kind}-${createdAt.slice(0, 10)}-${id.slice(0, 6)}.json`;

/** The JSON in a file, still to be checked. Editors and shells may have changed its encoding. */
export function parseRecordFile(bytes: Uint8Array): { json: unknown } | Refusal {
  // JSON never holds a raw NUL. In a file, they are the spare bytes of UTF-16 that has no mark.
  const text = decodeFile(bytes).replaceAll('\0', '').replace(/\r\n?/g, '\n');
  if (bytes.length > 2 * LIMITS.recordBytes || text.length > LIMITS.recordBytes) {
    return unreadable(`A record is at most ${LIMITS.recordBytes / 1024} kB. This file is larger.`);
  }
  if (text.trim() === '') return unreadable('The file is empty.');
  if (!text.trimStart().startsWith('{')) {
    return unreadable('This is not the record of a game, which is JSON and begins with "{".');
  }
  try {
    return { json: JSON.parse(text.trim()) };
  } catch {
    return unreadable(`The record is damaged: ${jsonFault(text)}.`);
  }
}
