import { LIMITS } from '../../api/limits.ts';
import type { GameRecord } from '../../api/record.ts';
import { illegal, type Refusal } from '../core/refusal.ts';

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
  const encoding = encodingOf(bytes);
  if (bytes.length > LIMITS.recordBytes * (encoding === 'utf-8' ? 1 : 2)) {
    return unreadable(`A record is at most ${LIMITS.recordBytes / 1024} kB. This file is larger.`);
  }
  // Only a name can hold more than ASCII, so a byte in another encoding spoils no move.
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  if (text.trim() === '') return unreadable('The file is empty.');
  if (!text.trimStart().startsWith('{')) {
    return unreadable('This is not the record of a game, which is JSON and begins with "{".');
  }
  try {
    return { json: JSON.parse(text.trim()) };
  } catch (error) {
    return unreadable(`The record is damaged: ${syntaxFault(text, String(error))}.`);
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/**
 * Where JSON breaks, without quoting it. Each JavaScript engine words its complaint differently, and
 * some give no place.
 */
export function syntaxFault(text: string, complaint: string): string {
  const lines = text.trimEnd().split('\n');
  const position = /position (\d+)/.exec(complaint)?.[1];
  const offset = Number(position) + text.length - text.trimStart().length;
  if (/end of|unterminated.*literal|EOF/i.test(complaint) || offset >= text.trimEnd().length) {
    return `it is cut off at line ${lines.length}`;
  }
  const excerpt = /\.\.\."(.+)"\.\.\. is not valid/s.exec(complaint)?.[1];
  const near = excerpt === undefined ? offset : text.indexOf(excerpt) + excerpt.length / 2;
  const line =
    near >= 0 ? text.slice(0, near).split('\n').length : /line (\d+)/.exec(complaint)?.[1];
  return `it is not valid JSON${line === undefined ? '' : ` at line ${line}`}`;
}
