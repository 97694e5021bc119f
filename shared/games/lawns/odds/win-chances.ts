import { at } from '../../../engine/core/lists.ts';
import { seeded } from '../../../engine/core/random.ts';
import type { Seat, Observation } from '../../../engine/core/rules.ts';
import { opponentOf } from '../state.ts';
import type { LawnsEvent, LawnsTypes, YardView } from '../types.ts';
import { chanceOnTurn, forecast, type Forecast } from './forecast-misses.ts';
import { targetOf } from './target.ts';

/**
 * Each seat's chance to win, if both shoot well from here on. The viewer's own layout is ignored,
 * since the quick shooter is a poor judge of how hard it is to find.
 */
export function chancesToWin(
  { view, events }: Observation<LawnsTypes>,
  playouts: number,
): number[] {
  const shooter = shooterAfter(events);
  if (shooter === null) return [0.5, 0.5];
  const misses = forecastsOf(view.yards, playouts);
  const chance = chanceOnTurn(at(misses, opponentOf(shooter)), at(misses, shooter));
  return shooter === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}

function shooterAfter(events: LawnsEvent[]): Seat | null {
  const last = events.findLast((event) => event.type === 'shot' || event.type === 'began');
  if (!last) return null;
  if (last.type === 'began') return last.first;
  return last.result === 'missed' ? opponentOf(last.seat) : last.seat;
}

/** A review asks after each shot, which has left one of the two yards as it was. */
let latest: { key: string; misses: Forecast }[] = [];

function forecastsOf(yards: YardView[], playouts: number): Forecast[] {
  latest = yards.map(targetOf).map((target) => {
    const key = `${playouts} ${target.marks}`;
    const known = latest.find((earlier) => earlier.key === key);
    // Equal yards get equal forecasts, so that the noise of sampling makes neither the favourite.
    return known ?? { key, misses: forecast(target, playouts, seeded(0)) };
  });
  return latest.map(({ misses }) => misses);
}
