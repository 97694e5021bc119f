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
  return readJson(lines.join('\n')) ?? readLines(lines);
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

/** The body that the API takes. Null if the text is not that. */
function readJson(text: string): Lawn[] | Refusal | null {
  try {
    const { lawns, grid } = placing.unwrap().loose().parse(JSON.parse(text));
    return lawns ? parseLayout(lawns) : grid ? parseGrid(grid) : null;
  } catch {
    return null;
  }
}
