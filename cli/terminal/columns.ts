import stringWidth from 'string-width';

/** Lines up rows of cells, which may be coloured. */
export function inColumns(rows: string[][], gap = 2): string {
  const widthAt = (column: number) =>
    Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  const widths = (rows[0] ?? []).map((_, column) => widthAt(column) + gap);
  const pad = (cell: string, column: number) =>
    cell + ' '.repeat(Math.max((widths[column] ?? 0) - stringWidth(cell), 0));
  return rows.map((row) => row.map(pad).join('').trimEnd()).join('\n');
}

/** Blocks of lines beside each other, or below each other if the screen is too narrow. */
export function sideBySide(blocks: string[][], screenWidth: number): string {
  const rows = (blocks[0] ?? []).map((_, line) => blocks.map((block) => block[line] ?? ''));
  const text = inColumns(rows, 6);
  const fits = text.split('\n').every((line) => stringWidth(line) <= screenWidth);
  return fits ? text : blocks.map((block) => block.join('\n')).join('\n\n');
}
