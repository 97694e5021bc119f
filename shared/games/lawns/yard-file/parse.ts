import { at } from '../../../engine/core/lists.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { message } from '../../../messages/message.ts';
import { explainIssues } from '../../../messages/schema-errors.ts';
import { decodeFile } from '../../../text/decode.ts';
import { placing } from '../schemas.ts';
import type { Variant } from '../variant.ts';
import { cellsOf, type Lawn } from '../yard/lawn.ts';
import { parseGrid, parseLayout, unreadable } from '../yard/layout.ts';
import { gridOf, MARK, unknownYard, withMark } from '../yard/marks.ts';
import { besideDrawing, isDrawing, readDrawing } from './drawing.ts';
import { readList } from './list.ts';
import { linesOf, readingsOf } from './text.ts';

export const MAX_YARD_FILE_BYTES = 64 * 1024;

/** A legal layout from a list of lawns or a drawn grid, as people and spreadsheets save them. */
export function parseYardFile(file: Uint8Array | string, variant: Variant): Lawn[] | Refusal {
  if (file.length > MAX_YARD_FILE_BYTES) {
    return unreadable(
      message('lawnsRefusals.file.tooLarge', { kilobytes: MAX_YARD_FILE_BYTES / 1024 }),
    );
  }
  if (typeof file !== 'string' && isWorkbook(file)) {
    return unreadable(message('lawnsRefusals.file.workbook'));
  }
  const text = typeof file === 'string' ? file : decodeFile(file);
  const layouts = readingsOf(text).map((reading) => readText(reading, variant));
  const legal = layouts.find((layout) => !(layout instanceof Refusal));
  if (legal) return legal;
  if (text.includes('\0')) return unreadable(message('lawnsRefusals.file.notText'));
  return at(layouts, 0);
}

/** By the first bytes of Excel's old format, or of a zip file, which newer formats are. */
const isWorkbook = ([first, second, third]: Uint8Array) =>
  (first === 0xd0 && second === 0xcf) || (first === 0x50 && second === 0x4b && third === 3);

function readText(text: string, variant: Variant): Lawn[] | Refusal {
  // Lines are tried first, since that also reads JSON which is not quite what the API takes.
  const read = readLines(linesOf(text), variant);
  return read instanceof Refusal ? (readJson(text, variant) ?? read) : read;
}

function readLines(lines: string[], variant: Variant): Lawn[] | Refusal {
  const whole = readList(lines, variant);
  if (!isDrawing(lines, variant)) return whole;
  const listed =
    whole instanceof Refusal ? readList(besideDrawing(lines, variant), variant) : whole;
  const rows = readDrawing(lines, variant);
  const drawn = rows instanceof Refusal ? rows : parseGrid(rows, variant);
  if (listed instanceof Refusal || rows instanceof Refusal) return drawn;
  // Where lawns may touch, a list says how to read the grid beside it.
  const marks = withMark(unknownYard(variant), listed.flatMap(cellsOf), MARK.lawn);
  const plainRows = rows.map((row) =>
    row.replace(/[xX1]/g, MARK.lawn).replace(/[0-]/g, MARK.unknown),
  );
  if (plainRows.join() === gridOf(marks, variant).join()) return listed;
  if (drawn instanceof Refusal) return drawn;
  return unreadable(message('lawnsRefusals.file.gridAndList'));
}

/** The body that the API takes, with either of its fields. Null if the text is not meant as that. */
function readJson(text: string, variant: Variant): Lawn[] | Refusal | null {
  const json = jsonIn(text.trim());
  const { data, error } = placing.loose().safeParse(json);
  if (error) {
    const isInAField = error.issues.some(({ path }) => path.length > 0);
    const faults = explainIssues(error, json, 'The file');
    return isInAField ? unreadable(message('lawnsRefusals.file.badJson', { faults })) : null;
  }
  const { lawns, grid } = data;
  if (lawns) return grid ? null : parseLayout(lawns, variant);
  return grid ? parseGrid(grid, variant) : null;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
