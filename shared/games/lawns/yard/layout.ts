import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { message, type Message } from '../../../messages/message.ts';
import { quote } from '../../../text/quote.ts';
import type { Size, Variant } from '../variant.ts';
import { allCells, cellName, pointName, pointOf, sidesOf, type Cell } from './cell.ts';
import { inLine, inOrder, lawnBetween, parseEnds, type Lawn } from './lawn.ts';
import { faultsOf, type Fault } from './layout-faults.ts';
import { marksOf } from './marks.ts';
import { splitIntoLawns } from './split.ts';

/** A legal layout from lawns as people write them, or a refusal that lists every fault. */
export function parseLayout(texts: readonly string[], variant: Variant): Lawn[] | Refusal {
  return checked(
    texts.map((text): Lawn | Fault => {
      const ends = parseEnds(text, variant);
      if (ends instanceof Refusal) return unreadableFault(ends.message);
      if (inLine(...ends)) return lawnBetween(...ends);
      const cells = ends.map(pointName);
      const why = message('lawnsRefusals.layout.diagonal', { name: cells.join('-') });
      return { type: 'bent', cells, ...why };
    }),
    variant,
  );
}

const LAWN_MARKS = /[#xX1]/;
const NOT_A_MARK = /[^#xX1.0-]/u;

/** The same from a drawing: rows of `#` for lawn and `.` for none. */
export function parseGrid(rows: readonly string[], variant: Variant): Lawn[] | Refusal {
  const faults = gridFaults(rows, variant);
  if (faults.length > 0) return badLayout(faults);

  const marks = marksOf({ grid: rows });
  const drawn = allCells(variant).filter((cell) => LAWN_MARKS.test(marks.charAt(cell)));
  if (variant.touching === 'allowed') return onlyReading(drawn, variant);
  return checked(
    patchesOf(drawn).map((patch) => {
      const [first, last] = [pointOf(Math.min(...patch)), pointOf(Math.max(...patch))];
      const lawn = lawnBetween(first, last);
      if (inLine(first, last) && lawn.length === patch.length) return lawn;
      const cells = patch.toSorted((a, b) => a - b).map(cellName);
      return { type: 'bent', cells, ...message('lawnsRefusals.layout.bent', { cells }) };
    }),
    variant,
  );
}

/** Where lawns may lie side by side, a drawing does not always show where each one ends. */
function onlyReading(drawn: Cell[], variant: Variant): Lawn[] | Refusal {
  const { readings, isSure } = splitIntoLawns(drawn, variant.lawns);
  const [reading, another] = readings;
  if (reading && !another && isSure) return inOrder(reading);
  return unreadable(
    another || !isSure
      ? message('lawnsRefusals.grid.ambiguous')
      : message('lawnsRefusals.grid.noReading', { count: drawn.length, lengths: variant.lawns }),
  );
}

const unreadableFault = (why: Message): Fault => ({ type: 'unreadable', cells: [], ...why });

export const unreadable = (why: Message) => badLayout([unreadableFault(why)]);

function badLayout(faults: Fault[]): Refusal {
  const sentences = faults.map(({ key, params }) => ({ key, params }));
  return illegal('bad-layout', message('lawnsRefusals.layout.refused', { faults: { sentences } }), {
    faults,
  });
}

function checked(readings: (Lawn | Fault)[], variant: Variant): Lawn[] | Refusal {
  const lawns = readings.filter((reading): reading is Lawn => !('type' in reading));
  const faults = [...readings.filter((reading) => 'type' in reading), ...faultsOf(lawns, variant)];
  return faults.length > 0 ? badLayout(faults) : inOrder(lawns);
}

function gridFaults(rows: readonly string[], { width, height }: Size): Fault[] {
  const faults = rows.slice(0, height).flatMap((marks, index) => {
    const [row, count] = [index + 1, marks.length];
    const stray = NOT_A_MARK.exec(marks)?.[0];
    if (stray) return message('lawnsRefusals.grid.stray', { row, text: quote(stray) });
    return count === width
      ? []
      : message('lawnsRefusals.grid.width', { row, count, wanted: width });
  });
  if (rows.length !== height) {
    faults.unshift(message('lawnsRefusals.grid.height', { count: rows.length, wanted: height }));
  }
  return faults.map(unreadableFault);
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
