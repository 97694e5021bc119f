import { at } from '../../../engine/core/lists.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Refusal } from '../../../engine/core/refusal.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { awaited, playerAt } from '../table/state.ts';
import type { EvolutionEvent, EvolutionMove, EvolutionState } from '../types.ts';
import { legalMoves } from './legal-moves.ts';
import { MoveBuilder, throwDice } from './move-builder.ts';
import { perform } from './perform.ts';
import { strikeOf } from './reach.ts';
import { beginGame } from './rounds.ts';
import { checkMove } from './why-not.ts';

export function decide(
  state: EvolutionState,
  seat: Seat,
  move: EvolutionMove,
  random: Random,
): EvolutionEvent[] | Refusal {
  return (
    checkMove(state, seat, move) ?? settled(state, random, (play) => perform(play, seat, move))
  );
}

export const begin = (state: EvolutionState, random: Random) => settled(state, random, beginGame);

export const leave = (state: EvolutionState, seat: Seat, random: Random) =>
  settled(state, random, (play) => play.emit({ type: 'retired', seat }));

/** The events of `act`, and of every move after it that needs nobody's choice. */
function settled(state: EvolutionState, random: Random, act: (play: MoveBuilder) => void) {
  const play = new MoveBuilder(state, random);
  act(play);
  for (let seat = awaited(play.table); seat !== null; seat = awaited(play.table)) {
    const move = playerAt(play.table, seat).left ? absentMove(play, seat) : onlyMove(play, seat);
    if (!move) break;
    perform(play, seat, move, true);
  }
  return play.events;
}

function onlyMove({ table }: MoveBuilder, seat: Seat): EvolutionMove | null {
  if (table.manual) return null;
  // A rescuer is a secret. So standing orders answer, in a move of its own, even if there is none.
  if (table.question?.about === 'rescue') return null;
  // Whoever has a card has a choice, which saves listing their moves.
  if (table.phase === 'development' && playerAt(table, seat).hand.length > 0) return null;
  const moves = legalMoves(table, seat);
  return moves.length === 1 ? at(moves, 0) : null;
}

/** What is done for a player who has left. */
export function absentMove({ table, random }: MoveBuilder, seat: Seat): EvolutionMove {
  if (table.dice) return { type: 'roll', dice: throwDice(table.dice.count, random) };
  if (table.question?.about === 'strike' && strikeOf(table.question.trait)?.isOptional) {
    return { type: 'decline' };
  }
  return table.attack || table.question ? at(legalMoves(table, seat), 0) : { type: 'pass' };
}
