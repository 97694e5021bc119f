import { explainIssues } from '../../api/explain.ts';
import { Refusal } from '../../engine/refusal.ts';
import { lawnName, type Lawn } from './lawn.ts';
import { parseGrid, parseLayout } from './layout.ts';
import { placing } from './schemas.ts';
import { isDrawing, readDrawing } from './yard-file/drawing.ts';
import { readList } from './yard-file/list.ts';
import { decode, linesOf, unreadable } from './yard-file/text.ts';

export const MAX_YARD_FILE_BYTES = 64 * 1024;

/** A legal layout from a list of lawns or a drawn grid, as people and spreadsheets save them. */
export function parseYardFile(file: Uint8Array | string): Lawn[] | Refusal {
  if (file.length > MAX_YARD_FILE_BYTES) {
    return unreadable(`A yard file has at most ${MAX_YARD_FILE_BYTES / 1024} kB.`);
  }
  const text = typeof file === 'string' ? file : decode(file);
  if (text instanceof Refusal) return text;
  const lines = linesOf(text);
  const json = jsonIn(lines.join('\n'));
  const { data, error } = placing.unwrap().loose().safeParse(json);
  if (data?.lawns) return parseLayout(data.lawns);
  if (data?.grid) return parseGrid(data.grid);
  // JSON of another shape may still read as a list or a drawing.
  const read = readLines(lines);
  const isFieldWrong = error?.issues.some(({ path }) => path.length > 0);
  return read instanceof Refusal && error && isFieldWrong
    ? unreadable(explainIssues(error, json, 'The file'))
    : read;
}

function readLines(lines: string[]): Lawn[] | Refusal {
  const listed = readList(lines);
  if (!isDrawing(lines)) return listed;
  const rows = readDrawing(lines);
  const drawn = rows instanceof Refusal ? rows : parseGrid(rows);
  if (drawn instanceof Refusal || listed instanceof Refusal) return drawn;
  if (drawn.map(lawnName).join() === listed.map(lawnName).join()) return drawn;
  return unreadable('There is both a grid and a list of lawns, and they differ. Remove one.');
}

/** For the body that the API takes. Null if the text is not JSON. */
function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
