import { at, range } from '../../engine/core/lists.ts';
import { pick, type Random } from '../../engine/core/random.ts';
import { notYourTurn, type Refusal } from '../../engine/core/refusal.ts';
import type { Seat } from '../../engine/core/rules.ts';
import { isLadder } from './board/squares.ts';
import { FACES, resolveThrow } from './throw.ts';
import type { SnakesEvent, SnakesMove, SnakesState } from './types.ts';

/** A throw is the only move that gets here: "throw for me" is a standing order. */
export function decide(
  { options, squares, turn }: SnakesState,
  seat: Seat,
  _move: SnakesMove,
  random: Random,
): SnakesEvent[] | Refusal {
  if (seat !== turn) return notYourTurn();
  const dice = range(options.dice).map(() => pick(FACES, random));
  const from = at(squares, seat);
  const { result, to, jump, again } = resolveThrow(options, from, dice);
  const threw: SnakesEvent = { type: 'threw', seat, from, to, dice, result, again };
  return jump ? [threw, { type: isLadder(jump) ? 'climbed' : 'slid', seat, ...jump }] : [threw];
}
