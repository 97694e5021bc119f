import { range } from '../../../engine/core/lists.ts';
import { columnName } from '../yard/cell.ts';

export interface Row {
  label?: number;
  marks: string;
}

export const columnLetters = (width: number) => range(width).map(columnName);

const LABEL_APART = /^[\s|,;]*(\d{1,2})(?:\.?[\s|,;]|[:)])/;

/** The rows of a grid typed as text, with one character a cell. */
export function typedRows(lines: string[], header: string | undefined, width: number): Row[] {
  const labelAttached = new RegExp(String.raw`^\s*(\d{1,2}?)(?=\S{${width}}\s*$)`);
  // A 1 may be a label or a lawn, but only a label can be a 2.
  const isLabelled = lines.some((line) => /^[\s|,;]*0?[2-9]/.test(line));
  const rows = lines.filter((line) => /[^\s|,;]/.test(line));
  const usesSpaces = !rows.some((line) => /[.-]|(?<!^\W*1)0/.test(line));
  return rows.map((line) => {
    const [prefix = '', label] = isLabelled
      ? (LABEL_APART.exec(`${line} `) ?? labelAttached.exec(line) ?? [])
      : [];
    const marks = line.slice(prefix.length).replace(/[\s|,;[\]]/g, '');
    return {
      label: label === undefined ? undefined : Number(label),
      marks:
        (usesSpaces && header && marksUnder(header, line, marks, width)) ||
        (label && marks.slice(width) === label ? marks.slice(0, width) : marks),
    };
  });
}

/** Where spaces are the empty cells, the column letters say which cell a mark is in. */
function marksUnder(header: string, line: string, marks: string, width: number): string | null {
  const under = columnLetters(width).map((letter) =>
    line.charAt(header.toUpperCase().indexOf(letter)),
  );
  const isAligned = under.join('').replaceAll(' ', '') === marks;
  return isAligned ? under.map((mark) => mark.trim() || '.').join('') : null;
}
