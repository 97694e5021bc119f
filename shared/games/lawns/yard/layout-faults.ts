import { inWords } from '../../../messages/english.ts';
import type { Variant } from '../variant.ts';
import { cellAt, cellName, isOnYard, pointName, yardBounds } from './cell.ts';
import { borderOf, lawnName, pointsOf, type Lawn } from './lawn.ts';

export interface Fault {
  type: 'unreadable' | 'bent' | 'off-yard' | 'touching' | 'missing' | 'extra';
  cells: string[];
  /** The length of which there are too few or too many. */
  length?: number;
  detail: string;
}

/** Everything that is wrong with a layout of straight lawns. */
export const faultsOf = (lawns: readonly Lawn[], variant: Variant): Fault[] => [
  ...offYardFaults(lawns, variant),
  ...touchingFaults(lawns, variant),
  ...countFaults(lawns, variant),
];

const cellsOnYard = (lawn: Lawn, variant: Variant) =>
  pointsOf(lawn).filter((point) => isOnYard(point, variant)).map(cellAt);

function offYardFaults(lawns: readonly Lawn[], variant: Variant): Fault[] {
  return lawns.flatMap((lawn): Fault[] => {
    const outside = pointsOf(lawn).filter((point) => !isOnYard(point, variant));
    if (outside.length === 0) return [];
    const detail = `${lawnName(lawn)} is off the yard: ${yardBounds(variant)}.`;
    return [{ type: 'off-yard', cells: outside.slice(0, 10).map(pointName), detail }];
  });
}

function touchingFaults(lawns: readonly Lawn[], variant: Variant): Fault[] {
  const placed = lawns.map((lawn) => {
    const cells = cellsOnYard(lawn, variant);
    return { name: lawnName(lawn), cells, reach: new Set([...cells, ...borderOf(cells, variant)]) };
  });
  return placed.flatMap((one, index) =>
    placed.slice(index + 1).flatMap((other): Fault[] => {
      const near = [
        ...one.cells.filter((cell) => other.reach.has(cell)),
        ...other.cells.filter((cell) => one.reach.has(cell)),
      ];
      if (near.length === 0) return [];
      const cells = [...new Set(near)].map(cellName);
      const verb = cells.length < near.length ? 'overlap' : 'touch';
      const detail = `${one.name} and ${other.name} ${verb}, at ${inWords(cells)}.`;
      return [{ type: 'touching', cells, detail }];
    }),
  );
}

function countFaults(lawns: readonly Lawn[], variant: Variant): Fault[] {
  const lengths = new Set([...variant.lawns, ...lawns.map(({ length }) => length)]);
  return [...lengths].flatMap((length): Fault[] => {
    const wanted = variant.lawns.filter((other) => other === length).length;
    const found = lawns.filter((lawn) => lawn.length === length);
    if (found.length === wanted) return [];
    const names = found.length > 0 ? ` (${inWords(found.map(lawnName))})` : '';
    const count = `a yard has ${wanted || 'none'}, and this one has ${found.length || 'none'}${names}`;
    if (found.length < wanted) {
      const detail = `A lawn of length ${length} is missing: ${count}.`;
      return [{ type: 'missing', cells: [], length, detail }];
    }
    const detail = `Too many lawns of length ${length}: ${count}.`;
    const cells = found.flatMap((lawn) => cellsOnYard(lawn, variant)).map(cellName);
    return [{ type: 'extra', cells, length, detail }];
  });
}
