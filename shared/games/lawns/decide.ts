import { at } from '../../engine/core/lists.ts';
import type { Random } from '../../engine/core/random.ts';
import { notNow, notYourTurn, Refusal } from '../../engine/core/refusal.ts';
import type { Seat } from '../../engine/core/rules.ts';
import { bothPlaced, opponentOf, waitingFor } from './state.ts';
import type { LawnsEvent, LawnsMove, LawnsSeat, LawnsState, ShotResult, Yard } from './types.ts';
import { cellName, parseCell, type Cell } from './yard/cell.ts';
import { parseLayout } from './yard/layout.ts';
import { MARK } from './yard/marks.ts';

export const RESULT_WORDS = { missed: 'Missed', bite: 'Bite', ate: 'Ate' } as const;

type Decision = LawnsEvent[] | Refusal;

export function decide(state: LawnsState, mover: Seat, move: LawnsMove, random: Random): Decision {
  const seat = mover === 0 ? 0 : 1;
  if (move.type === 'fire') return fire(state, seat, move.cell);
  if (state.phase !== 'placing' || !waitingFor(state).includes(seat)) return notYourTurn();
  if (move.type === 'ready' && !bothPlaced(state)) return [{ type: 'placed', seat }];
  if (move.type === 'lay' && bothPlaced(state)) return lay(state, seat, move.lawns, random);
  return notYourTurn();
}

export function moveOf([event]: LawnsEvent[]): LawnsMove {
  if (event?.type === 'shot') return { type: 'fire', cell: event.cell };
  return event?.type === 'laid' ? { type: 'lay', lawns: event.lawns } : { type: 'ready' };
}

function lay(state: LawnsState, seat: LawnsSeat, lawns: string[], random: Random): Decision {
  const layout = parseLayout(lawns);
  if (layout instanceof Refusal) return layout;
  const laid: LawnsEvent = { type: 'laid', seat, lawns };
  if (waitingFor(state).length > 1) return [laid];
  const first = state.first === 'random' ? (random.below(2) === 0 ? 0 : 1) : state.first;
  return [laid, { type: 'began', first }];
}

function fire(state: LawnsState, seat: LawnsSeat, text: string): Decision {
  const cell = parseCell(text);
  if (cell instanceof Refusal) return cell;
  if (state.phase !== 'shooting') {
    return notNow('not-your-turn', 'Shooting starts when both players have placed their lawns.');
  }
  const yard = at(state.yards, opponentOf(seat));
  const name = cellName(cell);
  const earlier = earlierResult(yard, cell);
  if (earlier) {
    const detail = `You have already fired at ${name}: ${RESULT_WORDS[earlier]}. Choose another cell.`;
    return notNow('already-shot', detail, { cell: name, result: earlier });
  }
  if (state.turn !== seat) return notYourTurn();

  const shot = { type: 'shot', seat, cell: name } as const;
  const lawn = yard.lawns.find(({ cells }) => cells.includes(cell));
  if (!lawn) return [{ ...shot, result: 'missed' }];
  const isLast = lawn.cells.every((other) => other === cell || yard.marks[other] === MARK.bitten);
  return [isLast ? { ...shot, result: 'ate', lawn: lawn.name } : { ...shot, result: 'bite' }];
}

function earlierResult({ marks, eaten }: Yard, cell: Cell): ShotResult | null {
  if (marks[cell] === MARK.missed) return 'missed';
  if (marks[cell] !== MARK.bitten && marks[cell] !== MARK.eaten) return null;
  return eaten.some(({ lastBite }) => lastBite === cellName(cell)) ? 'ate' : 'bite';
}
