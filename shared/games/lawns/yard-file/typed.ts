import { range } from '../../../engine/core/lists.ts';
import { columnName, SIZE } from '../yard/cell.ts';

export interface Row {
  label?: number;
  marks: string;
}

export const COLUMN_LETTERS = range(SIZE).map(columnName);

const LABEL_APART = /^[\s|,;]*(\d{1,2})(?:\.?[\s|,;]|[:)])/;
const LABEL_ATTACHED = /^\s*(\d{1,2}?)(?=\S{10}\s*$)/;

/** The rows of a grid typed as text, with one character a cell. */
export function typedRows(lines: string[], header: string | undefined): Row[] {
  // A 1 may be a label or a lawn, but only a label can be a 2.
  const isLabelled = lines.some((line) => /^[\s|,;]*0?[2-9]/.test(line));
  const rows = lines.filter((line) => /[^\s|,;]/.test(line));
  const usesSpaces = !rows.some((line) => /[.-]|(?<!^\W*1)0/.test(line));
  return rows.map((line) => {
    const [prefix = '', label] = isLabelled
      ? (LABEL_APART.exec(`${line} `) ?? LABEL_ATTACHED.exec(line) ?? [])
      : [];
    const marks = line.slice(prefix.length).replace(/[\s|,;[\]]/g, '');
    return {
      label: label === undefined ? undefined : Number(label),
      marks:
        (usesSpaces && header && marksUnder(header, line, marks)) ||
        (label && marks.slice(SIZE) === label ? marks.slice(0, SIZE) : marks),
    };
  });
}

/** Where spaces are the empty cells, the column letters say which cell a mark is in. */
function marksUnder(header: string, line: string, marks: string): string | null {
  const under = COLUMN_LETTERS.map((letter) => line.charAt(header.toUpperCase().indexOf(letter)));
  const isAligned = under.join('').replaceAll(' ', '') === marks;
  return isAligned ? under.map((mark) => mark.trim() || '.').join('') : null;
}
