import type { GameEvent } from '../../../../shared/api/client/index.ts';
import { at } from '../../../../shared/engine/core/lists.ts';
import { marksAfter, opponentOf } from '../../../../shared/games/lawns/state.ts';
import type { Shot } from '../../../../shared/games/lawns/types.ts';
import { variantOf, type Variant } from '../../../../shared/games/lawns/variant.ts';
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
  variant: Variant;
  marks: Marks;
  lawns: Lawn[];
  /** Whether unshot cells are unknown, as against empty. */
  misty: boolean;
  eaten: Lawn[];
  lastShots: Cell[];
}

/** A seat's shots, turn by turn. In a race the other seat's need not come between them. */
export function turnsOf(events: GameEvent<'lawns'>[], seat: number, { turn }: Variant): Shot[][] {
  const turns: Shot[][] = [];
  let goesOn = false;
  for (const event of events) {
    if (event.type === 'salvo' && event.seat === seat) goesOn = false;
    if (event.type !== 'shot' || event.seat !== seat) continue;
    if (!goesOn) turns.push([]);
    turns.at(-1)?.push(event);
    goesOn = turn === 'salvo' || (turn === 'until-miss' && event.result !== 'missed');
  }
  return turns;
}

/** A yard as the server has it, or, while shots are being played out, as it was by then. */
export function yardNow(
  { game, shown, pending }: Pick<TableModel<'lawns'>, 'game' | 'shown' | 'pending'>,
  seat: number,
): YardNow {
  const yard = at(game.view.yards, seat);
  const isBehind = pending.length > 0;
  const misty = seat !== game.you && (game.view.phase !== 'over' || isBehind);
  const known = yard.lawns.map(lawnNamed);
  const variant = variantOf(game.options);
  const turns = turnsOf(shown, opponentOf(seat), variant);

  const untouched = withMark(unknownYard(variant), misty ? [] : known.flatMap(cellsOf), MARK.lawn);
  const marks = isBehind
    ? turns.flat().reduce((before, shot) => marksAfter(before, shot, variant), untouched)
    : marksOf(yard);
  const eaten = known.filter((lawn) => marks[cellAt(lawn)] === MARK.eaten);

  const lastTurn = isBehind
    ? (turns.at(-1) ?? []).map(({ cell }) => cell)
    : yard.lastShots.slice(game.view.phase === 'over' ? -1 : 0);
  const lastShots = lastTurn.map(cellNamed);
  return { seat, variant, marks, lawns: misty ? eaten : known, misty, eaten, lastShots };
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
