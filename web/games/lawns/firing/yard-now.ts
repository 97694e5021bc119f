import type { GameEvent } from '../../../../shared/api/client/index.ts';
import { at } from '../../../../shared/engine/core/lists.ts';
import { marksAfter } from '../../../../shared/games/lawns/state.ts';
import { GOOSE } from '../../../../shared/games/lawns/variant.ts';
import { cellAt, cellNamed, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnNamed, type Lawn } from '../../../../shared/games/lawns/yard/lawn.ts';
import {
  MARK,
  marksOf,
  unknownYard,
  withMark,
  type Marks,
} from '../../../../shared/games/lawns/yard/marks.ts';
import type { TableModel } from '../../types.ts';

export interface YardNow {
  seat: number;
  marks: Marks;
  lawns: Lawn[];
  /** Whether unshot cells are unknown, as against empty. */
  misty: boolean;
  eaten: Lawn[];
  lastShots: Cell[];
}

const shotsIn = (events: GameEvent<'lawns'>[]) => events.filter((event) => event.type === 'shot');

/** A yard as the server has it, or, while shots are being played out, as it was by then. */
export function yardNow(
  { game, shown, pending }: Pick<TableModel<'lawns'>, 'game' | 'shown' | 'pending'>,
  seat: number,
): YardNow {
  const yard = at(game.view.yards, seat);
  const isBehind = pending.length > 0;
  const misty = seat !== game.you && (game.view.phase !== 'over' || isBehind);
  const known = yard.lawns.map(lawnNamed);
  const shots = shotsIn(shown);

  const untouched = withMark(unknownYard(GOOSE), misty ? [] : known.flatMap(cellsOf), MARK.lawn);
  const marks = isBehind
    ? shots
        .filter((shot) => shot.seat !== seat)
        .reduce((before, shot) => marksAfter(before, shot, GOOSE), untouched)
    : marksOf(yard);
  const eaten = known.filter((lawn) => marks[cellAt(lawn)] === MARK.eaten);

  const untilLast = shots.slice(0, shots.findLastIndex((shot) => shot.seat !== seat) + 1);
  const lastRun = untilLast.slice(untilLast.findLastIndex((shot) => shot.seat === seat) + 1);
  const marked = game.view.phase === 'over' && !isBehind ? lastRun.slice(-1) : lastRun;
  const lastShots = marked.map(({ cell }) => cellNamed(cell));
  return { seat, marks, lawns: misty ? eaten : known, misty, eaten, lastShots };
}

const STATES: Record<string, 'lawn' | 'missed' | 'bitten' | 'eaten' | 'ruledOut'> = {
  [MARK.lawn]: 'lawn',
  [MARK.missed]: 'missed',
  [MARK.bitten]: 'bitten',
  [MARK.eaten]: 'eaten',
  [MARK.empty]: 'ruledOut',
};

export const stateOf = ({ marks, misty }: YardNow, cell: Cell) =>
  STATES[marks.charAt(cell)] ?? (misty ? 'unknown' : 'empty');
