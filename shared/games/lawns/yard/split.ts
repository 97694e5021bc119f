import { sum } from '../../../engine/analysis/statistics.ts';
import { pointOf, type Cell } from './cell.ts';
import { cellsOf, type Lawn } from './lawn.ts';

const MOST_TRIES = 20_000;

/**
 * Up to two ways to cover exactly these cells, given in reading order, with lawns of these lengths.
 * `isSure` is false if the search was given up.
 */
export function splitIntoLawns(cells: readonly Cell[], lengths: readonly number[]) {
  const readings: Lawn[][] = [];
  let tries = 0;

  // The first cell that is still uncovered can only be the top left end of a lawn.
  function cover(left: readonly Cell[], unused: readonly number[], laid: Lawn[]): void {
    const [first] = left;
    if (first === undefined) return void readings.push(laid);
    for (const length of new Set(unused)) {
      for (const down of length === 1 ? [false] : [false, true]) {
        if (readings.length === 2 || ++tries > MOST_TRIES) return;
        const lawn = { ...pointOf(first), length, down };
        const covered = cellsOf(lawn);
        const rest = left.filter((cell) => !covered.includes(cell));
        if (rest.length > left.length - length) continue;
        cover(rest, unused.toSpliced(unused.indexOf(length), 1), [...laid, lawn]);
      }
    }
  }

  if (cells.length === sum([...lengths])) cover(cells, lengths, []);
  return { readings, isSure: tries <= MOST_TRIES };
}
