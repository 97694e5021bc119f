import type { Refusal } from '../../../engine/core/refusal.ts';
import { badLayout } from '../layout.ts';

export const unreadable = (detail: string) =>
  badLayout([{ type: 'unreadable', cells: [], detail }]);

/** UTF-8, the UTF-16 that Windows calls "Unicode", or else Windows' own Western encoding. */
export function decode(bytes: Uint8Array): string | Refusal {
  const [first, second, third] = bytes;
  if (first === 0xd0 && second === 0xcf) return workbook();
  if (first === 0x50 && second === 0x4b && third === 3) return workbook();
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) return unreadable('This is not a text file. Save it as text or CSV.');
  // Some versions of Node read this encoding's dashes, dots and quotes as control codes.
  return text
    .replace(/[\x96\x97]/g, '-')
    .replace(/\x85/g, '..')
    .replace(/[\x91-\x94]/g, '"');
}

const workbook = () => unreadable("This is a spreadsheet's own format. Save it as CSV.");

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return new TextDecoder().decode(bytes).includes('\ufffd') ? 'windows-1252' : 'utf-8';
}

/** Without what editors and spreadsheets add: invisible marks, quotes and fancy dashes. */
export function linesOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .split(/\r*\n|[\r\u2028\u2029]/)
    .map((line) => line.replace(/(?!\t)[\p{Cc}\p{Cf}]|=(?=")|["'`‘’“”„]/gu, ''))
    .filter((line) => !/^sep=.$/i.test(line));
}
