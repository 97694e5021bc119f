import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { inWords, quote } from '../../../messages/english.ts';
import type { Size, Variant } from '../variant.ts';
import { allCells, cellName, pointName, pointOf, sidesOf, type Cell } from './cell.ts';
import { inLine, lawnBetween, parseEnds, type Lawn } from './lawn.ts';
import { faultsOf, type Fault } from './layout-faults.ts';
import { marksOf } from './marks.ts';
import { splitIntoLawns } from './split.ts';

/** A legal layout from lawns as people write them, or a refusal that lists every fault. */
export function parseLayout(texts: readonly string[], variant: Variant): Lawn[] | Refusal {
  return checked(
    texts.map((text): Lawn | Fault => {
      const ends = parseEnds(text, variant);
      if (ends instanceof Refusal) return { type: 'unreadable', cells: [], detail: ends.detail };
      if (inLine(...ends)) return lawnBetween(...ends);
      const cells = ends.map(pointName);
      const detail = `${cells.join('-')} is diagonal. A lawn is straight, across or down.`;
      return { type: 'bent', cells, detail };
    }),
    variant,
  );
}

const LAWN_MARKS = /[#xX1]/;
const NOT_A_MARK = /[^#xX1.0-]/u;

/** The same from a drawing: rows of `#` for lawn and `.` for none. */
export function parseGrid(rows: readonly string[], variant: Variant): Lawn[] | Refusal {
  const unreadable = gridFaults(rows, variant);
  if (unreadable.length > 0) return badLayout(unreadable);

  const marks = marksOf({ grid: rows });
  const drawn = allCells(variant).filter((cell) => LAWN_MARKS.test(marks.charAt(cell)));
  if (variant.touching === 'allowed') return onlyReading(drawn, variant);
  return checked(
    patchesOf(drawn).map((patch) => {
      const [first, last] = [pointOf(Math.min(...patch)), pointOf(Math.max(...patch))];
      const lawn = lawnBetween(first, last);
      if (inLine(first, last) && lawn.length === patch.length) return lawn;
      const cells = patch.toSorted((a, b) => a - b).map(cellName);
      const detail = `The lawn on ${inWords(cells)} is bent, or is several lawns that touch.`;
      return { type: 'bent', cells, detail };
    }),
    variant,
  );
}

/** Where lawns may lie side by side, a drawing does not always show where each one ends. */
function onlyReading(drawn: Cell[], variant: Variant): Lawn[] | Refusal {
  const { readings, isSure } = splitIntoLawns(drawn, variant.lawns);
  const [reading, another] = readings;
  if (reading && !another && isSure) return inOrder(reading);
  const detail =
    another || !isSure
      ? 'The grid does not show for certain which cells form which lawn. Give a list of lawns, as in A1-D1 F5.'
      : `The grid's ${drawn.length} cells of lawn do not form straight lawns of the lengths ${inWords(variant.lawns)}.`;
  return badLayout([{ type: 'unreadable', cells: [], detail }]);
}

export function badLayout(faults: Fault[]): Refusal {
  const detail = ['This layout cannot be used.', ...faults.map((fault) => fault.detail)].join(' ');
  return illegal('bad-layout', detail, { faults });
}

function checked(readings: (Lawn | Fault)[], variant: Variant): Lawn[] | Refusal {
  const lawns = readings.filter((reading): reading is Lawn => !('type' in reading));
  const faults = [...readings.filter((reading) => 'type' in reading), ...faultsOf(lawns, variant)];
  return faults.length > 0 ? badLayout(faults) : inOrder(lawns);
}

/** Longest first, then in reading order, so that one layout always has one spelling. */
export const inOrder = (lawns: readonly Lawn[]) =>
  lawns.toSorted((a, b) => b.length - a.length || a.row - b.row || a.column - b.column);

function gridFaults(rows: readonly string[], { width, height }: Size): Fault[] {
  const details = rows.slice(0, height).flatMap((row, index) => {
    const stray = NOT_A_MARK.exec(row)?.[0];
    if (stray) return [`Row ${index + 1} has ${quote(stray)}. Draw # for lawn and . for none.`];
    return row.length === width ? [] : [`Row ${index + 1} has ${row.length} cells, not ${width}.`];
  });
  if (rows.length !== height) details.unshift(`The grid has ${rows.length} rows, not ${height}.`);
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
