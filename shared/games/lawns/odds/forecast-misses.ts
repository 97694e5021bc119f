import { sum } from '../../../engine/analysis/statistics.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Target } from '../target.ts';
import { sidesOf, type Cell } from '../yard/cell.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import type { Place } from '../yard/random-layout.ts';
import { placementIndex } from './placement-index.ts';
import { Sampler } from './sampler.ts';

/** For each number of misses, the chance that clearing a yard takes that many more. */
export type Forecast = Float64Array;

// These factors are fitted to `hard`, which beats the quick shooter by knowing where long lawns
// fit.
const SHARE_OF_MISSES = { most: 0.965, least: 0.75 };
const SAVED_PER_ROOT_OF_LONG_CELLS = 0.5;

/** Plays the yard out many times, over layouts that fit. */
export function forecast(target: Target, playouts: number, random: Random): Forecast {
  const chances = new Float64Array(target.marks.length + 1);
  const sampler = new Sampler(target, random);
  const playOut = quickShooter(target, random);
  const longCells = sum(target.uneaten.filter((length) => length > 1));
  const unbitten = longCells - cellsMarked(target.marks, MARK.bitten).length;
  const saved = SAVED_PER_ROOT_OF_LONG_CELLS * Math.sqrt(Math.max(unbitten, 0));

  let total = 0;
  for (let playout = 0; playout < playouts; playout++) {
    const weight = sampler.draw();
    if (weight === 0) continue;
    const quick = playOut(sampler.layout);
    const misses = Math.max(SHARE_OF_MISSES.most * quick - saved, SHARE_OF_MISSES.least * quick);
    // Shared between the whole numbers on either side, since rounding would shift the mean.
    const whole = Math.floor(misses);
    chances[whole] = (chances[whole] ?? 0) + weight * (whole + 1 - misses);
    chances[whole + 1] = (chances[whole + 1] ?? 0) + weight * (misses - whole);
    total += weight;
  }
  // No draw fits only in a yard so crowded that nearly every shot bites.
  return total > 0 ? chances.map((weight) => weight / total) : chances.fill(1, 0, 1);
}

/** Counts the misses of a shooter who searches at random and finishes each lawn that it bites. */
function quickShooter(
  { variant, marks }: Target,
  random: Random,
): (layout: readonly Place[]) => number {
  const indexed = placementIndex(variant).cells;
  const order = cellsMarked(marks, MARK.unknown);
  const bites = cellsMarked(marks, MARK.bitten);
  const openAtStart = Uint8Array.from(marks, (mark) => Number(mark === MARK.unknown));
  const open = openAtStart.slice();
  const owners = new Int8Array(marks.length);

  /**
   * Shoots around the bite to find the lawn's direction, and then along it, perhaps past one end.
   */
  function finish({ cells, border }: Place, bite: Cell): number {
    let misses = 0;
    if (cells.length > 1) {
      const sides = indexed[bite]?.sides ?? [];
      const first = random.below(sides.length);
      const isDirectionKnown = cells.filter((cell) => !open[cell]).length > 1;
      for (let turn = 0; turn < sides.length && !isDirectionKnown; turn++) {
        const side = sides[(first + turn) % sides.length] ?? bite;
        const isAnotherLawn = owners[side] !== -1 && !cells.includes(side);
        if (!open[side] || isAnotherLawn) continue;
        open[side] = 0;
        if (cells.includes(side)) break;
        misses++;
      }
      misses += overshoot(cells);
    }
    for (const cell of cells) open[cell] = 0;
    for (const cell of border) open[cell] = 0;
    return misses;
  }

  function overshoot(cells: Cell[]): number {
    const [start = 0, second = 0] = cells;
    const end = cells.at(-1) ?? 0;
    if (!open[start] && !open[end]) return 0;
    const [tip, step] = random.below(2) === 0 ? [start, start - second] : [end, second - start];
    const otherTip = tip === start ? end : start;
    return Number(
      open[otherTip] === 1 && open[tip + step] === 1 && sidesOf(tip).includes(tip + step),
    );
  }

  return (layout) => {
    open.set(openAtStart);
    owners.fill(-1);
    layout.forEach(({ cells }, index) => cells.forEach((cell) => (owners[cell] = index)));
    let misses = 0;
    let uneaten = layout.length;
    const shoot = (cell: Cell) => {
      const index = owners[cell] ?? -1;
      const place = index < 0 ? undefined : layout[index];
      open[cell] = 0;
      misses += place ? finish(place, cell) : 1;
      if (!place) return;
      for (const eaten of place.cells) owners[eaten] = -1;
      uneaten--;
    };

    for (const bite of bites) if (owners[bite] !== -1) shoot(bite);
    for (let left = order.length; left > 0 && uneaten > 0; left--) {
      const index = random.below(left);
      const cell = order[index] ?? 0;
      order[index] = order[left - 1] ?? 0;
      order[left - 1] = cell;
      if (open[cell]) shoot(cell);
    }
    return misses;
  };
}
