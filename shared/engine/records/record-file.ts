import { LIMITS } from '../../limits.ts';
import { message, type Message } from '../../messages/message.ts';
import { decodeFile } from '../../text/decode.ts';
import { jsonFault } from '../../text/json-fault.ts';
import { illegal, type Refusal } from '../core/refusal.ts';
import type { GameRecord } from './schema.ts';

const unreadable = (why: Message) => illegal('bad-record', why);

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
    return unreadable(message('records.file.tooLarge', { kilobytes: LIMITS.recordBytes / 1024 }));
  }
  if (text.trim() === '') return unreadable(message('records.file.empty'));
  if (!text.trimStart().startsWith('{')) {
    return unreadable(message('records.file.notJson', { brace: '{' }));
  }
  try {
    return { json: JSON.parse(text.trim()) };
  } catch {
    const fault = jsonFault(text);
    if (!fault) return unreadable(message('records.technical.tooDeep'));
    const { isCutOff, line } = fault;
    return unreadable(message(isCutOff ? 'records.file.cutOff' : 'records.file.badJson', { line }));
  }
}
