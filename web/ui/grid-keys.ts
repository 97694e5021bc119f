type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey'>;

/** Where a key leads from a cell, stopping at the edges. Null if it is not a key for moving. */
export function cellAfterKey({ key, ctrlKey }: Key, cell: number, rows: number, columns: number) {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const [lastRow, lastColumn] = [rows - 1, columns - 1];
  const places: Record<string, [row: number, column: number]> = {
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, lastColumn)],
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, lastRow), column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? lastRow : row, lastColumn],
    PageUp: [0, column],
    PageDown: [lastRow, column],
  };
  const place = places[key];
  return place ? place[0] * columns + place[1] : null;
}
