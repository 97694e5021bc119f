import { at } from '../../../engine/core/lists.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { explainIssues } from '../../../messages/schema-errors.ts';
import { decodeFile } from '../../../text/decode.ts';
import { placing } from '../schemas.ts';
import { lawnName, type Lawn } from '../yard/lawn.ts';
import { parseGrid, parseLayout } from '../yard/layout.ts';
import { isDrawing, readDrawing } from './drawing.ts';
import { readList } from './list.ts';
import { linesOf, readingsOf, unreadable } from './text.ts';

export const MAX_YARD_FILE_BYTES = 64 * 1024;

/** A legal layout from a list of lawns or a drawn grid, as people and spreadsheets save them. */
export function parseYardFile(file: Uint8Array | string): Lawn[] | Refusal {
  if (file.length > MAX_YARD_FILE_BYTES) {
    return unreadable(`A yard file has at most ${MAX_YARD_FILE_BYTES / 1024} kB.`);
  }
  if (typeof file !== 'string' && isWorkbook(file)) {
    return unreadable("This is a spreadsheet's own format. Save it as CSV.");
  }
  const text = typeof file === 'string' ? file : decodeFile(file);
  const layouts = readingsOf(text).map(readText);
  const legal = layouts.find((layout) => !(layout instanceof Refusal));
  if (legal) return legal;
  if (text.includes('\0')) return unreadable('This is not a text file. Save it as text or CSV.');
  return at(layouts, 0);
}

/** By the first bytes of Excel's old format, or of a zip file, which newer formats are. */
const isWorkbook = ([first, second, third]: Uint8Array) =>
  (first === 0xd0 && second === 0xcf) || (first === 0x50 && second === 0x4b && third === 3);

function readText(text: string): Lawn[] | Refusal {
  // Lines are tried first, since that also reads JSON which is not quite what the API takes.
  const read = readLines(linesOf(text));
  return read instanceof Refusal ? (readJson(text) ?? read) : read;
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

/** The body that the API takes, with either of its fields. Null if the text is not meant as that. */
function readJson(text: string): Lawn[] | Refusal | null {
  const json = jsonIn(text.trim());
  const { data, error } = placing.loose().safeParse(json);
  if (error) {
    const isInAField = error.issues.some(({ path }) => path.length > 0);
    return isInAField ? unreadable(explainIssues(error, json, 'The file')) : null;
  }
  const { lawns, grid } = data;
  if (lawns) return grid ? null : parseLayout(lawns);
  return grid ? parseGrid(grid) : null;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
