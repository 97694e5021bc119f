import { range } from '../../../engine/core/lists.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { message } from '../../../messages/message.ts';
import { quote } from '../../../text/quote.ts';
import type { Size } from '../variant.ts';
import { columnName } from '../yard/cell.ts';
import { unreadable } from '../yard/layout.ts';
import { columnLetters, type Row } from './typed.ts';

type Sheet = string[][];

/**
 * The rows of a spreadsheet's grid. An empty row may be a margin or part of the yard, and a shifted
 * yard is often still legal, so an ambiguous sheet is refused. `isAtTop` is true if the lines begin
 * at the top of the sheet or at its column letters, and not below a title.
 */
export function sheetRows(
  lines: string[],
  header: string | undefined,
  delimiter: string,
  isAtTop: boolean,
  { width, height }: Size,
): Row[] | Refusal {
  const split = (line: string) =>
    (delimiter === '|' ? line.replace(/^\s*\|(.*)\|\s*$/, '$1') : line)
      .split(delimiter)
      .map((cell) => cell.trim().replace(/^(\d+)[.,]0+$/, '$1'));
  const isBlank = (line: string) => !line.includes(delimiter) && line.trim() === '';
  const table = lines.filter((line) => !isBlank(line)).map(split);

  const labelAt = range(widthOf(table)).find(
    (column) => table.filter((cells) => /^0?[2-9]$/.test(cells[column] ?? '')).length > 1,
  );
  const columns = columnsOf(table, header === undefined ? [] : split(header), width, labelAt);
  if (columns instanceof Refusal) return columns;
  const stray = table
    .flatMap((cells) => columns.map((at) => cells[at] ?? ''))
    .find((cell) => cell.length > 1);
  if (stray) return unreadable(message('lawnsRefusals.file.strayCell', { text: quote(stray) }));
  const marksIn = (cells: string[] = []) => columns.map((at) => cells[at] || '.').join('');
  if (labelAt !== undefined) {
    const labelIn = (cells: string[]) => Number(cells[labelAt]) || undefined;
    return table.filter(isUsed).map((cells) => ({ label: labelIn(cells), marks: marksIn(cells) }));
  }

  // Some programs write an empty row as a blank line, so a short grid with one could be shifted.
  const hasGaps = lines
    .slice(
      0,
      lines.findLastIndex((line) => !isBlank(line)),
    )
    .some(isBlank);
  const rows = ofTheYard(
    table.map(isUsed),
    isAtTop && !hasGaps && hasEmptyCells(table),
    height,
    'rows',
  );
  return rows instanceof Refusal ? rows : rows.map((row) => ({ marks: marksIn(table[row]) }));
}

const isUsed = (cells: string[]) => cells.some(Boolean);
const widthOf = (table: Sheet) => Math.max(...table.map((cells) => cells.length));
const hasEmptyCells = (table: Sheet) => !table.flat().some((cell) => /^[.0-]$/.test(cell));

function columnsOf(
  table: Sheet,
  header: string[],
  width: number,
  labelAt = -1,
): number[] | Refusal {
  const first = labelAt + 1;
  const named = columnLetters(width).map((name) =>
    header.findIndex((at) => at.toUpperCase() === name),
  );
  if (!named.includes(-1)) {
    // A header may have no cell above the row numbers.
    const shift = named.includes(labelAt) ? first - Math.min(...named) : 0;
    return named.map((column) => column + shift);
  }
  const cells = table.map((row) => row.slice(first));
  const used = range(widthOf(cells)).map((column) => cells.some((row) => row[column]));
  const columns = ofTheYard(used, hasEmptyCells(cells), width, 'columns');
  return columns instanceof Refusal ? columns : columns.map((column) => column + first);
}

/** Which of these rows or columns are the yard's. Spreadsheets leave out empty ones at the end. */
function ofTheYard(
  used: boolean[],
  mayBeCut: boolean,
  wanted: number,
  what: 'rows' | 'columns',
): number[] | Refusal {
  const filled = range(used.length).filter((index) => used[index]);
  if (filled.length === wanted) return filled;
  if (used.length === wanted || (used.length < wanted && mayBeCut)) return range(wanted);
  const starts = range(Math.max(used.length - wanted + 1, 0)).filter((start) =>
    filled.every((index) => index >= start && index < start + wanted),
  );
  const [start] = starts;
  if (start !== undefined && starts.length === 1) return range(wanted).map((step) => start + step);
  const counts = { count: used.length, wanted };
  return unreadable(
    what === 'rows'
      ? message('lawnsRefusals.file.rows', counts)
      : message('lawnsRefusals.file.columns', { ...counts, last: columnName(wanted - 1) }),
  );
}
