import { stripVTControlCharacters } from 'node:util';

const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** Near enough how many cells of the screen a text takes. */
function widthOf(text: string): number {
  const shown = stripVTControlCharacters(text).replace(/[\p{M}\p{Cf}]/gu, '');
  return [...shown.replace(WIDE, '  ')].length;
}

/** Lines up rows of cells, which may be coloured. */
export function inColumns(rows: string[][], gap = 2): string {
  const widthAt = (column: number) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const widths = (rows[0] ?? []).map((_, column) => widthAt(column) + gap);
  const pad = (cell: string, column: number) =>
    cell + ' '.repeat(Math.max((widths[column] ?? 0) - widthOf(cell), 0));
  return rows.map((row) => row.map(pad).join('').trimEnd()).join('\n');
}

/** Blocks of lines beside each other, or below each other if the screen is too narrow. */
export function sideBySide(blocks: string[][], screenWidth: number): string {
  const rows = (blocks[0] ?? []).map((_, line) => blocks.map((block) => block[line] ?? ''));
  const text = inColumns(rows, 6);
  const fits = text.split('\n').every((line) => widthOf(line) <= screenWidth);
  return fits ? text : blocks.map((block) => block.join('\n')).join('\n\n');
}
