// A board as a spreadsheet saves it: a header that says what each column is, and a row a jump.
import type { Jump } from './squares.ts';

export type JumpKind = 'ladder' | 'snake';

export interface Columns {
  from: number;
  to: number;
  count: number;
}

const STARTS = /\b(?:from|starts?|begin(?:s|ning)?|source|origin)\b/;
const ENDS = /\b(?:to|ends?|finish|destination|target)\b/;
/** Which of these is a jump's start depends on its kind, and on who wrote the table. */
const OTHER_ENDS = /\b(?:heads?|tails?|tops?|bottoms?|foot|feet)\b/;

/** A quoted cell may contain the separator. */
const SEPARATOR = /[,;|\t](?=(?:[^"]*"[^"]*")*[^"]*$)/;

/** The frame of a Markdown table, quotes and empty cells at the end are left out. */
export function cellsOf(line: string): string[] {
  const inner = line.replace(/^ *\||[,;|\t ]+$/g, '');
  return inner.split(SEPARATOR).map((cell) => cell.replaceAll('"', '').trim());
}

/** A line with no separator has its cells between spaces. */
function cellsOrWordsOf(line: string): string[] {
  const cells = cellsOf(line);
  return cells.length > 1 ? cells : (cells[0]?.match(/[\p{L}\d.]+/gu) ?? []);
}

/** The columns of a header with one for each end of a jump, in either order and among any others. */
export function parseHeader(line: string): Columns | null {
  const cells = cellsOrWordsOf(line.replace(/^(?:ladders?|snakes?):/, ''));
  const only = (words: RegExp) => {
    const found = cells.flatMap((cell, at) => (words.test(cell.replaceAll('_', ' ')) ? at : []));
    return found.length === 1 ? found[0] : undefined;
  };
  const [from, to] = [only(STARTS), only(ENDS)];
  if (from === undefined || to === undefined || from === to) return null;
  return { from, to, count: cells.length };
}

/** Whether a line that is no known header may still be one, and so say which way its rows go. */
export function mayBeHeader(line: string): boolean {
  const namesAnEnd = [STARTS, ENDS, OTHER_ENDS].some((words) => words.test(line));
  return cellsOf(line).length > 1 || (namesAnEnd && cellsOrWordsOf(line).length <= 2);
}

/** Null if the row does not fit the header, or adds the others up. */
export function parseRow(line: string, { from, to, count }: Columns): Jump | null {
  const cells = cellsOf(line).length > 1 ? cellsOf(line) : line.trim().split(' ');
  const [start = '', end = ''] = [cells[from], cells[to]];
  const fits = cells.length <= count && [start, end].every((cell) => /^\d+(?:\.0+)?$/.test(cell));
  return fits && !cells.some((cell) => /^(?:totals?|sum):?$/.test(cell))
    ? { from: Number(start), to: Number(end) }
    : null;
}

export const kindIn = (text: string): JumpKind | undefined => {
  const kinds = (['ladder', 'snake'] as const).filter((kind) => text.includes(kind));
  return kinds.length === 1 ? kinds[0] : undefined;
};
