import { at } from '../../engine/core/lists.ts';
import type { Random } from '../../engine/core/random.ts';
import { illegal, notNow, notYourTurn, Refusal } from '../../engine/core/refusal.ts';
import type { Seat } from '../../engine/core/rules.ts';
import { message } from '../../messages/message.ts';
import { apply, bothPlaced, hasCleared, nextSalvoSize, opponentOf, waitingFor } from './state.ts';
import type {
  LawnsEvent,
  LawnsMove,
  LawnsSeat,
  LawnsState,
  Shot,
  ShotResult,
  Yard,
} from './types.ts';
import { cellName, parseCells, type Cell } from './yard/cell.ts';
import { parseLayout } from './yard/layout.ts';
import { MARK } from './yard/marks.ts';

type Decision = LawnsEvent[] | Refusal;

export function decide(state: LawnsState, mover: Seat, move: LawnsMove, random: Random): Decision {
  const seat = mover === 0 ? 0 : 1;
  if (move.type === 'fire') return fire(state, seat, [move.cell], false);
  if (move.type === 'salvo') return fire(state, seat, move.cells, true);
  if (state.phase !== 'placing' || !waitingFor(state).includes(seat)) return notYourTurn();
  if (move.type === 'ready' && !bothPlaced(state)) return [{ type: 'placed', seat }];
  if (move.type === 'lay' && bothPlaced(state)) return lay(state, seat, move.lawns, random);
  return notYourTurn();
}

export function moveOf([event]: LawnsEvent[]): LawnsMove {
  if (event?.type === 'shot') return { type: 'fire', cell: event.cell };
  if (event?.type === 'salvo') return { type: 'salvo', cells: event.cells };
  return event?.type === 'laid' ? { type: 'lay', lawns: event.lawns } : { type: 'ready' };
}

function lay(state: LawnsState, seat: LawnsSeat, lawns: string[], random: Random): Decision {
  const layout = parseLayout(lawns, state.variant);
  if (layout instanceof Refusal) return layout;
  const laid: LawnsEvent = { type: 'laid', seat, lawns };
  if (waitingFor(state).length > 1) return [laid];
  const first = state.first === 'random' ? (random.below(2) === 0 ? 0 : 1) : state.first;
  return [laid, { type: 'began', first }];
}

function fire(state: LawnsState, seat: LawnsSeat, texts: string[], isSalvo: boolean): Decision {
  const cells = parseCells(texts, state.variant);
  if (cells instanceof Refusal) return cells;
  if (state.phase !== 'shooting') {
    return notNow('not-your-turn', message('lawnsRefusals.notShooting'));
  }
  const refusal =
    shotBefore(at(state.yards, opponentOf(seat)), cells) ??
    outOfTurn(state, seat) ??
    wrongNumber(state, seat, cells, isSalvo);
  if (refusal) return refusal;

  const events: LawnsEvent[] =
    state.variant.turn === 'salvo' ? [{ type: 'salvo', seat, cells: cells.map(cellName) }] : [];
  let after = state;
  for (const cell of cells) {
    const shot = answer(at(after.yards, opponentOf(seat)), seat, cell);
    events.push(shot);
    after = apply(after, shot);
    if (hasCleared(after, seat)) break;
  }
  return events;
}

function answer({ lawns, marks }: Yard, seat: LawnsSeat, cell: Cell): Shot {
  const shot = { type: 'shot', seat, cell: cellName(cell) } as const;
  const lawn = lawns.find(({ cells }) => cells.includes(cell));
  if (!lawn) return { ...shot, result: 'missed' };
  const isLast = lawn.cells.every((other) => other === cell || marks[other] === MARK.bitten);
  return isLast ? { ...shot, result: 'ate', lawn: lawn.name } : { ...shot, result: 'bite' };
}

function outOfTurn(state: LawnsState, seat: LawnsSeat): Refusal | null {
  if (state.variant.pace === 'turns') return state.turn === seat ? null : notYourTurn();
  return hasCleared(state, seat) ? notNow('not-your-turn', message('lawnsRefusals.cleared')) : null;
}

function wrongNumber(state: LawnsState, seat: LawnsSeat, cells: Cell[], isSalvo: boolean) {
  if (state.variant.turn !== 'salvo') {
    return isSalvo ? illegal('bad-salvo', message('lawnsRefusals.salvo.none')) : null;
  }
  const twice = cells.find((cell, index) => cells.indexOf(cell) < index);
  if (twice !== undefined) {
    return illegal('bad-salvo', message('lawnsRefusals.salvo.twice', { cell: cellName(twice) }));
  }
  const allowed = nextSalvoSize(state, seat);
  if (cells.length === allowed) return null;
  const why = message('lawnsRefusals.salvo.size', { allowed, count: cells.length });
  return illegal('bad-salvo', why, { allowed });
}

function shotBefore(yard: Yard, cells: Cell[]): Refusal | null {
  for (const cell of cells) {
    const result = earlierResult(yard, cell);
    if (!result) continue;
    const facts = { cell: cellName(cell), result };
    return notNow('already-shot', message('lawnsRefusals.alreadyShot', facts), facts);
  }
  return null;
}

function earlierResult({ marks, eaten }: Yard, cell: Cell): ShotResult | null {
  if (marks[cell] === MARK.missed) return 'missed';
  if (marks[cell] !== MARK.bitten && marks[cell] !== MARK.eaten) return null;
  return eaten.some(({ lastBite }) => lastBite === cellName(cell)) ? 'ate' : 'bite';
}
