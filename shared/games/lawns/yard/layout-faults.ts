import { message, type Message } from '../../../messages/message.ts';
import type { Variant } from '../variant.ts';
import { cellAt, cellName, isOnYard, offYard, pointName } from './cell.ts';
import { borderOf, lawnName, pointsOf, type Lawn } from './lawn.ts';

export interface Fault extends Message {
  type: 'unreadable' | 'bent' | 'off-yard' | 'touching' | 'missing' | 'extra';
  cells: string[];
  /** The length of which there are too few or too many. */
  length?: number;
}

/** Everything that is wrong with a layout of straight lawns. */
export const faultsOf = (lawns: readonly Lawn[], variant: Variant): Fault[] => [
  ...offYardFaults(lawns, variant),
  ...touchingFaults(lawns, variant),
  ...countFaults(lawns, variant),
];

const cellsOnYard = (lawn: Lawn, variant: Variant) =>
  pointsOf(lawn)
    .filter((point) => isOnYard(point, variant))
    .map(cellAt);

function offYardFaults(lawns: readonly Lawn[], variant: Variant): Fault[] {
  return lawns.flatMap((lawn): Fault[] => {
    const outside = pointsOf(lawn).filter((point) => !isOnYard(point, variant));
    if (outside.length === 0) return [];
    const cells = outside.slice(0, 10).map(pointName);
    return [{ type: 'off-yard', cells, ...offYard(lawnName(lawn), variant) }];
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
      const why = message(`lawns.placing.${verb}`, { one: one.name, other: other.name, cells });
      return [{ type: 'touching', cells, ...why }];
    }),
  );
}

function countFaults(lawns: readonly Lawn[], variant: Variant): Fault[] {
  const lengths = new Set([...variant.lawns, ...lawns.map(({ length }) => length)]);
  return [...lengths].flatMap((length): Fault[] => {
    const wanted = variant.lawns.filter((other) => other === length).length;
    const found = lawns.filter((lawn) => lawn.length === length);
    if (found.length === wanted) return [];
    const type = found.length < wanted ? 'missing' : 'extra';
    const counts = { length, wanted, count: found.length, lawns: found.map(lawnName) };
    const cells = type === 'extra' ? found.flatMap((lawn) => cellsOnYard(lawn, variant)) : [];
    return [
      {
        type,
        cells: cells.map(cellName),
        length,
        ...message(`lawnsRefusals.layout.${type}`, counts),
      },
    ];
  });
}
