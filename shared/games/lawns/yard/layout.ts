import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { inWords, quote } from '../../../messages/english.ts';
import { ALL_CELLS, cellName, pointName, pointOf, sidesOf, SIZE, type Cell } from './cell.ts';
import { inLine, lawnBetween, parseEnds, type Lawn } from './lawn.ts';
import { faultsOf, type Fault } from './layout-faults.ts';

/** A legal layout from lawns as people write them, or a refusal that lists every fault. */
export function parseLayout(texts: readonly string[]): Lawn[] | Refusal {
  return checked(
    texts.map((text): Lawn | Fault => {
      const ends = parseEnds(text);
      if (ends instanceof Refusal) return { type: 'unreadable', cells: [], detail: ends.detail };
      if (inLine(...ends)) return lawnBetween(...ends);
      const cells = ends.map(pointName);
      const detail = `${cells.join('-')} is diagonal. A lawn is straight, across or down.`;
      return { type: 'bent', cells, detail };
    }),
  );
}

const LAWN_MARKS = /[#xX1]/;
const NOT_A_MARK = /[^#xX1.0-]/u;

/** The same from a drawing: ten rows of `#` for lawn and `.` for none. */
export function parseGrid(rows: readonly string[]): Lawn[] | Refusal {
  const unreadable = gridFaults(rows);
  if (unreadable.length > 0) return badLayout(unreadable);

  const marks = rows.join('');
  return checked(
    patchesOf(ALL_CELLS.filter((cell) => LAWN_MARKS.test(marks.charAt(cell)))).map((patch) => {
      const [first, last] = [pointOf(Math.min(...patch)), pointOf(Math.max(...patch))];
      const lawn = lawnBetween(first, last);
      if (inLine(first, last) && lawn.length === patch.length) return lawn;
      const cells = patch.toSorted((a, b) => a - b).map(cellName);
      const detail = `The lawn on ${inWords(cells)} is bent, or is several lawns that touch.`;
      return { type: 'bent', cells, detail };
    }),
  );
}

export function badLayout(faults: Fault[]): Refusal {
  const detail = ['This layout cannot be used.', ...faults.map((fault) => fault.detail)].join(' ');
  return illegal('bad-layout', detail, { faults });
}

function checked(readings: (Lawn | Fault)[]): Lawn[] | Refusal {
  const lawns = readings.filter((reading): reading is Lawn => !('type' in reading));
  const faults = [...readings.filter((reading) => 'type' in reading), ...faultsOf(lawns)];
  return faults.length > 0 ? badLayout(faults) : inOrder(lawns);
}

/** Longest first, then in reading order, so that one layout always has one spelling. */
export const inOrder = (lawns: readonly Lawn[]) =>
  lawns.toSorted((a, b) => b.length - a.length || a.row - b.row || a.column - b.column);

function gridFaults(rows: readonly string[]): Fault[] {
  const details = rows.slice(0, SIZE).flatMap((row, index) => {
    const stray = NOT_A_MARK.exec(row)?.[0];
    if (stray) return [`Row ${index + 1} has ${quote(stray)}. Draw # for lawn and . for none.`];
    return row.length === SIZE ? [] : [`Row ${index + 1} has ${row.length} cells, not ${SIZE}.`];
  });
  if (rows.length !== SIZE) details.unshift(`The grid has ${rows.length} rows, not ${SIZE}.`);
  return details.map((detail) => ({ type: 'unreadable', cells: [], detail }));
}

/** Groups cells that are joined by their sides. */
function patchesOf(cells: Cell[]): Cell[][] {
  const unseen = new Set(cells);
  const patches: Cell[][] = [];
  for (const start of cells) {
    if (!unseen.delete(start)) continue;
    const patch = [start];
    for (const cell of patch) patch.push(...sidesOf(cell).filter((side) => unseen.delete(side)));
    patches.push(patch);
  }
  return patches;
}
