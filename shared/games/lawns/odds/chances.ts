import { at } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import type { Seat, Sight } from '../../../engine/rules.ts';
import { borderOf, cellsOf, lawnNamed, LENGTHS } from '../lawn.ts';
import { MARK, marksOf } from '../marks.ts';
import type { Place } from '../random-layout.ts';
import { opponentOf } from '../state.ts';
import type { LawnsEvent, LawnsTypes, YardView } from '../types.ts';
import { chanceOnTurn, forecast } from './misses.ts';
import { targetOf } from './target.ts';

/** Each seat's chance to win, if both shoot well from here on. */
export function chancesToWin(
  { view, events }: Sight<LawnsTypes>,
  playouts: number,
  random: Random,
): number[] {
  const shooter = shooterAfter(events);
  if (shooter === null) return [0.5, 0.5];
  const missesAt = (seat: Seat) => {
    const yard = at(view.yards, seat);
    return forecast(targetOf(yard), knownLawns(yard), playouts, random);
  };
  const chance = chanceOnTurn(missesAt(opponentOf(shooter)), missesAt(shooter));
  return shooter === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}

function shooterAfter(events: LawnsEvent[]): Seat | null {
  const last = events.findLast((event) => event.type === 'shot' || event.type === 'began');
  if (!last) return null;
  if (last.type === 'began') return last.first;
  return last.result === 'missed' ? opponentOf(last.seat) : last.seat;
}

/** The uneaten lawns of the viewer's own yard. */
function knownLawns(yard: YardView): Place[] | null {
  if (yard.lawns.length < LENGTHS.length) return null;
  const marks = marksOf(yard);
  return yard.lawns.map(lawnNamed).flatMap((lawn) => {
    const cells = cellsOf(lawn);
    return marks[at(cells, 0)] === MARK.eaten ? [] : [{ lawn, cells, border: borderOf(cells) }];
  });
}
