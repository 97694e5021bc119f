import { range } from '../../../engine/core/lists.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { quote } from '../../../messages/english.ts';
import { SIZE } from '../yard/cell.ts';
import { sheetRows } from './sheet.ts';
import { unreadable } from './text.ts';
import { COLUMN_LETTERS, typedRows, type Row } from './typed.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
const FRAME = /[\s,;|:)[\]]/g;
const ROW_LABEL = /^\W*(\d+|[a-j](?![a-z]))/i;

const bare = (line: string) => line.replace(FRAME, '');

/**
 * A line of mostly marks counts as a row, so that a typo is reported and not skipped as a title.
 */
function isRow(line: string): boolean {
  const cells = bare(line.replace(/^[\s,;|]*([2-9]|0[2-9]|10\b|[a-j]\b)|[,;\t][2-9]$/gi, ''));
  const strays = cells.replace(/[#x1.0-]/gi, '').length;
  const markCells = line.match(/(?<=^|[,;\t]) *[#x1.0-] *(?=$|[,;\t])/gi) ?? [];
  const isMostlyMarks = (strays <= 2 && cells.length > 3 * strays) || markCells.length > 2;
  return strays === 0 || (isMostlyMarks && !/\b[a-j]\d/i.test(line));
}

const hasLawn = (line: string) => isRow(line) && /[#x1]/i.test(line);

/** Without notes in a spreadsheet's cells to the right of the grid. */
function withoutNotes(line: string): string {
  const isNote = (part: string, index: number) => index >= 2 * SIZE && /[a-wyz]{2}/i.test(part);
  return line
    .split(/([,;\t])/)
    .filter((part, index) => !isNote(part, index))
    .join('');
}

export const isDrawing = (lines: string[]) =>
  lines.map(withoutNotes).filter((line) => hasLawn(line) && line.trim().length > 2).length >= 2;

/** The rows of a drawn grid, without its labels, as `parseGrid` takes them. */
export function readDrawing(drawn: string[]): string[] | Refusal {
  const lines = withoutRules(drawn.map((line) => withoutNotes(line).replace(/[│┃║]/g, '|')));
  const headerAt = lines.findIndex(isHeader);
  const header = lines[headerAt];
  const below = lines.slice(headerAt + 1);
  const body = below.filter(isRow);
  const refusal = checkLabels(lines, body);
  if (refusal) return refusal;

  const delimiter = delimiterOf(body);
  const inside = below.slice(below.findIndex(hasLawn), below.findLastIndex(hasLawn));
  const stranger = inside.find((line) => !isRow(line));
  if (delimiter && stranger) {
    return unreadable(
      `The line ${quote(stranger)} stands inside the grid, and is not a row of it.`,
    );
  }
  const isAtTop = below.slice(0, below.findIndex(hasLawn)).every(isRow);
  const rows = delimiter ? sheetRows(body, header, delimiter, isAtTop) : typedRows(body, header);
  return rows instanceof Refusal ? rows : byLabel(rows);
}

function isHeader(line: string): boolean {
  const words = line.toUpperCase().split(/[^\p{L}]+/u);
  return (
    words.includes(COLUMN_LETTERS.join('')) ||
    COLUMN_LETTERS.every((letter) => words.includes(letter))
  );
}

/** Drops a table's borders and a title's underline, unless dashes are this grid's empty cells. */
function withoutRules(lines: string[]): string[] {
  const usesDashes = lines.some((line) => hasLawn(line) && line.includes('-'));
  const isRule = (marks: string) => /^-+$/.test(marks) && !(usesDashes && marks.length === SIZE);
  return lines.filter((line) => !isRule(bare(line)));
}

function checkLabels(lines: string[], body: string[]): Refusal | null {
  const lettered = body.filter((line) => /[a-j]/i.test(ROW_LABEL.exec(line)?.[1] ?? ''));
  if (lettered.length > 2) {
    return unreadable('The rows have letters. Here A to J name columns, and 1 to 10 name rows.');
  }
  const cyrillic = lines.find((line) => /^АБВГД/i.test(bare(line)));
  return cyrillic
    ? unreadable(`The columns ${quote(bare(cyrillic))} are Cyrillic. Name them A to J, in Latin.`)
    : null;
}

/** The character that stands between cells, if any does. */
function delimiterOf(body: string[]): string | undefined {
  const rows = body.filter(hasLawn);
  const splitsCells = (delimiter: string) =>
    rows.some((row) => row.split(delimiter).length > SIZE / 2) &&
    rows.every((row) =>
      row.split(delimiter).every((cell) => !/^[#x1.0\s-]{5,}$/i.test(cell.trim())),
    );
  return DELIMITERS.find(splitsCells);
}

function byLabel(rows: Row[]): string[] | Refusal {
  if (rows.every(({ label }) => label === undefined)) return rows.map(({ marks }) => marks);
  const labels = rows.map(({ label }) => label ?? 'none');
  const ordered = range(SIZE).flatMap((row) => rows.find(({ label }) => label === row + 1) ?? []);
  if (ordered.length === SIZE && rows.length === SIZE) return ordered.map(({ marks }) => marks);
  const found = labels.slice(0, 2 * SIZE).join(', ');
  return unreadable(`The rows are numbered ${found}. Number them from 1 to 10, each once.`);
}
