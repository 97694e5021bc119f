import { sum } from '../../../engine/analysis/statistics.ts';
import { range } from '../../../engine/core/lists.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { message } from '../../../messages/message.ts';
import { quote } from '../../../text/quote.ts';
import type { Size, Variant } from '../variant.ts';
import { boundsOf } from '../yard/cell.ts';
import { unreadable } from '../yard/layout.ts';
import { sheetRows } from './sheet.ts';
import { columnLetters, typedRows, type Row } from './typed.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
const FRAME = /[\s,;|:)[\]]/g;
const ROW_LABEL = /^\W*(\d+|[a-j](?![a-z]))/i;

const bare = (line: string) => line.replace(FRAME, '');

/**
 * A line of mostly marks counts as a row, so that a typo is reported and not skipped as a title.
 */
function isRow(line: string): boolean {
  const cells = bare(
    line.replace(/^[\s,;|]*([2-9]|0[2-9]|1[2-5]|10\b|[a-j]\b)|[,;\t]([2-9]|1[2-5])$/gi, ''),
  );
  const strays = cells.replace(/[#x1.0-]/gi, '').length;
  const markCells = line.match(/(?<=^|[,;\t]) *[#x1.0-] *(?=$|[,;\t])/gi) ?? [];
  const isMostlyMarks = (strays <= 2 && cells.length > 3 * strays) || markCells.length > 2;
  return strays === 0 || (isMostlyMarks && !/\b([a-j]\d|[k-o]\d\d?\b)/i.test(line));
}

const hasLawn = (line: string) => isRow(line) && /[#x1]/i.test(line);

/** Without notes in a spreadsheet's cells to the right of the grid. */
function withoutNotes(line: string, width: number): string {
  const isNote = (part: string, index: number) => index >= 2 * width && /[a-wyz]{2}/i.test(part);
  return line
    .split(/([,;\t])/)
    .filter((part, index) => !isNote(part, index))
    .join('');
}

export function isDrawing(lines: string[], { width, lawns }: Variant): boolean {
  const rows = lines
    .map((line) => withoutNotes(line, width))
    .filter((line) => hasLawn(line) && line.trim().length > 2);
  const fitInOneRow = sum(lawns) <= width;
  return rows.length >= (fitInOneRow ? 1 : 2);
}

/** The lines that are no part of a drawn grid or its labels. */
export const besideDrawing = (lines: string[], { width }: Size) =>
  lines.filter((line) => !isRow(withoutNotes(line, width)) && !isHeader(line, width));

/** The rows of a drawn grid, without its labels, as `parseGrid` takes them. */
export function readDrawing(drawn: string[], size: Size): string[] | Refusal {
  const { width, height } = size;
  const lines = withoutRules(
    drawn.map((line) => withoutNotes(line, width).replace(/[│┃║]/g, '|')),
    width,
  );
  const headerAt = lines.findIndex((line) => isHeader(line, width));
  const header = lines[headerAt];
  const below = lines.slice(headerAt + 1);
  const body = below.filter(isRow);
  const refusal = checkLabels(lines, body, size);
  if (refusal) return refusal;

  const delimiter = delimiterOf(body, width);
  const inside = below.slice(below.findIndex(hasLawn), below.findLastIndex(hasLawn));
  const stranger = inside.find((line) => !isRow(line));
  if (delimiter && stranger) {
    return unreadable(message('lawnsRefusals.file.strayLine', { text: quote(stranger) }));
  }
  const isAtTop = below.slice(0, below.findIndex(hasLawn)).every(isRow);
  const rows = delimiter
    ? sheetRows(body, header, delimiter, isAtTop, size)
    : typedRows(body, header, width);
  return rows instanceof Refusal ? rows : byLabel(rows, height);
}

function isHeader(line: string, width: number): boolean {
  const letters = columnLetters(width);
  const words = line.toUpperCase().split(/[^\p{L}]+/u);
  return words.includes(letters.join('')) || letters.every((letter) => words.includes(letter));
}

/** Drops a table's borders and a title's underline, unless dashes are this grid's empty cells. */
function withoutRules(lines: string[], width: number): string[] {
  const usesDashes = lines.some((line) => hasLawn(line) && line.includes('-'));
  const isRule = (marks: string) => /^-+$/.test(marks) && !(usesDashes && marks.length === width);
  return lines.filter((line) => !isRule(bare(line)));
}

function checkLabels(lines: string[], body: string[], size: Size): Refusal | null {
  const { last, height } = boundsOf(size);
  const lettered = body.filter((line) => /[a-j]/i.test(ROW_LABEL.exec(line)?.[1] ?? ''));
  if (lettered.length > 2) {
    return unreadable(message('lawnsRefusals.file.letteredRows', { last, height }));
  }
  const cyrillic = lines.find((line) => /^АБВГД/i.test(bare(line)));
  return cyrillic
    ? unreadable(
        message('lawnsRefusals.file.cyrillicColumns', { text: quote(bare(cyrillic)), last }),
      )
    : null;
}

/** The character that stands between cells, if any does. */
function delimiterOf(body: string[], width: number): string | undefined {
  const rows = body.filter(hasLawn);
  const splitsCells = (delimiter: string) =>
    rows.some((row) => row.split(delimiter).length > width / 2) &&
    rows.every((row) =>
      row.split(delimiter).every((cell) => !/^[#x1.0\s-]{5,}$/i.test(cell.trim())),
    );
  return DELIMITERS.find(splitsCells);
}

function byLabel(rows: Row[], height: number): string[] | Refusal {
  if (rows.every(({ label }) => label === undefined)) return rows.map(({ marks }) => marks);
  const labels = rows.map(({ label }) => label ?? '?');
  const ordered = range(height).flatMap((row) => rows.find(({ label }) => label === row + 1) ?? []);
  if (ordered.length === height && rows.length === height) return ordered.map(({ marks }) => marks);
  const found = labels.slice(0, 2 * height).join(', ');
  return unreadable(message('lawnsRefusals.file.rowNumbers', { labels: found, height }));
}
