import { sum } from '../../../engine/analysis/statistics.ts';
import { at } from '../../../engine/core/lists.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { isFed } from '../table/animals.ts';
import type { Card } from '../sets/all-cards.ts';
import { leaders, scoreOf } from '../table/score.ts';
import { animalsOf, clockwiseFrom, playerAt } from '../table/state.ts';
import type { VisibleTable } from '../types.ts';
import type { MoveBuilder } from './move-builder.ts';

const FRESH_HAND = 6;

/** For two, three and four players. */
const BANK_ROLLS = [
  { dice: 1, plus: 2 },
  { dice: 2, plus: 0 },
  { dice: 2, plus: 2 },
];

export const bankRoll = ({ players }: VisibleTable) => at(BANK_ROLLS, players.length - 2);

export function beginGame(play: MoveBuilder) {
  const { opener, players } = play.table;
  const first = opener === 'random' ? play.random.below(players.length) : opener;
  deal(play, first);
  beginRound(play, first);
}

/** Gives the turn to the next player who has not passed, or else ends the phase. */
export function nextTurn(play: MoveBuilder) {
  const { table } = play;
  const seat = clockwiseFrom(table, table.turn + 1).find((next) => !playerAt(table, next).passed);
  if (seat !== undefined) return play.emit({ type: 'turn-began', seat });
  if (table.phase === 'feeding') return endRound(play);
  const dice = play.roll(table.first, bankRoll(table).dice, 'bank');
  if (dice) beginFeeding(play, dice);
}

export function beginFeeding(play: MoveBuilder, dice: number[]) {
  play.emit({ type: 'feeding-began', bank: sum(dice) + bankRoll(play.table).plus });
  play.emit({ type: 'turn-began', seat: play.table.first });
}

function beginRound(play: MoveBuilder, first: Seat) {
  const { round, deckSize } = play.table;
  play.emit({ type: 'round-began', round: round + 1, first, final: deckSize === 0 });
  play.emit({ type: 'turn-began', seat: first });
}

function endRound(play: MoveBuilder) {
  const { table } = play;
  for (const { id, seat, poisoned } of table.animals.filter((one) => one.poisoned || !isFed(one))) {
    play.emit({ type: 'died', seat, animal: id, cause: poisoned ? 'poisoned' : 'starved' });
  }
  play.emit({ type: 'round-ended' });
  if (table.final) {
    const totals = table.players.map((_, seat) => scoreOf(table, seat).total);
    return play.emit({ type: 'scored', totals, winners: leaders(table) });
  }
  deal(play, table.first);
  beginRound(play, (table.first + 1) % table.players.length);
}

function cardsOwed(table: VisibleTable, seat: Seat): number {
  const { hand, left } = playerAt(table, seat);
  if (left) return 0;
  const survivors = animalsOf(table, seat).length;
  return survivors === 0 && hand.length === 0 ? FRESH_HAND : survivors + 1;
}

/** One card at a time, so that a short deck is shared out. */
function deal(play: MoveBuilder, first: Seat) {
  const { table, random } = play;
  const deck = [...table.deck];
  const hands = clockwiseFrom(table, first).map((seat) => {
    return { seat, owed: cardsOwed(table, seat), cards: [] as Card[] };
  });
  const laps = Math.max(...hands.map(({ owed }) => owed));
  for (let lap = 0; lap < laps; lap++) {
    for (const { owed, cards } of hands) {
      if (lap < owed && deck.length > 0) cards.push(...deck.splice(random.below(deck.length), 1));
    }
  }
  for (const { seat, cards } of hands) {
    if (cards.length > 0) play.emit({ type: 'dealt', seat, cards });
  }
}
