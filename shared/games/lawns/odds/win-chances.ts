import { sum } from '../../../engine/analysis/statistics.ts';
import { at } from '../../../engine/core/lists.ts';
import { seeded } from '../../../engine/core/random.ts';
import type { Observation } from '../../../engine/core/rules.ts';
import { opponentOf } from '../state.ts';
import { targetOf, type Target } from '../target.ts';
import type { LawnsTypes } from '../types.ts';
import { layoutKey, variantOf } from '../variant.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import { forecast, type Forecast } from './forecast-misses.ts';

/**
 * Each seat's chance to win, if both shoot well from here on. The viewer's own layout is ignored,
 * since the quick shooter is a poor judge of how hard it is to find.
 */
export function chancesToWin(
  { options, view, events }: Observation<LawnsTypes>,
  playouts: number,
): number[] {
  const first = events.find((event) => event.type === 'began')?.first;
  if (first === undefined) return [0.5, 0.5];
  const targets = view.yards.map((yard) => targetOf(yard, variantOf(options)));
  const turns = forecastsOf(targets, playouts).map((misses, seat) =>
    lastTurn(at(targets, seat), misses),
  );
  const chance = chanceOfFirst(at(turns, opponentOf(first)), at(turns, first));
  return first === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}

/** For each turn, counted from 0, the chance that the yard is cleared in it. */
function lastTurn({ variant, marks, uneaten, turns, shots }: Target, misses: Forecast): number[] {
  const unbitten = sum(uneaten) - cellsMarked(marks, MARK.bitten).length;
  const chances: number[] = [];
  misses.forEach((chance, missed) => {
    const more =
      variant.turn === 'until-miss'
        ? missed
        : Math.ceil((missed + unbitten) / Math.max(shots, 1)) - 1;
    chances[turns + more] = (chances[turns + more] ?? 0) + chance;
  });
  return Array.from(chances, (chance?: number) => chance ?? 0);
}

/** Whoever shoots first wins, unless they need more turns. */
export function chanceOfFirst(first: number[], second: number[]): number {
  let chance = 0;
  let secondNeedsFewer = 0;
  first.forEach((share, turn) => {
    chance += share * (1 - secondNeedsFewer);
    secondNeedsFewer += second[turn] ?? 0;
  });
  return Math.min(1, Math.max(0, chance));
}

/** A review asks after each move, which has left one of the two yards as it was. */
let latest: { key: string; misses: Forecast }[] = [];

function forecastsOf(targets: Target[], playouts: number): Forecast[] {
  latest = targets.map((target) => {
    const key = [playouts, layoutKey(target.variant), target.uneaten, target.marks].join(' ');
    const known = latest.find((earlier) => earlier.key === key);
    // Equal yards get equal forecasts, so that the noise of sampling makes neither the favourite.
    return known ?? { key, misses: forecast(target, playouts, seeded(0)) };
  });
  return latest.map(({ misses }) => misses);
}
