// A take from the bank and its chain of links. The chain pauses at each red token that can be
// ambushed. What is left of it waits in `table.paused` until those attacks are over.
import { ALL_RULES } from '../sets/all-rules.ts';
import { canEat, has } from '../table/animals.ts';
import { animalAt, clockwiseFrom, findAnimal, playerAt } from '../table/state.ts';
import type { Animal, Question, Share, VisibleTable } from '../types.ts';
import { deliver, takeNext, tokenOf } from './food.ts';
import type { MoveBuilder } from './move-builder.ts';
import { attacksOn, whyNotHunt } from './reach.ts';

const STRIKES_AT_BANK = ALL_RULES.flatMap(([trait, { strike }]) => (strike?.atBank ? trait : []));

export const take = (play: MoveBuilder, animal: number) => runChain(play, [{ animal }]);

function runChain(play: MoveBuilder, queue: Share[]) {
  const { table } = play;
  for (let share = takeNext(table, queue); share; share = takeNext(table, queue)) {
    if (tokenOf(share) === 'red' && nextStrike(table, animalAt(table, share.animal), [])) {
      return play.emit({ type: 'paused', share, queue });
    }
    queue.push(...deliver(play, share));
  }
}

/** Asks the next carnivore that lies in wait. With none left, the chain goes on. */
export function resume(
  play: MoveBuilder,
  { share, queue, asked }: NonNullable<VisibleTable['paused']>,
) {
  const { table } = play;
  const taker = findAnimal(table, share.animal);
  const question = taker && nextStrike(table, taker, asked);
  if (question) return play.emit({ type: 'asked', ...question });
  play.emit({ type: 'resumed' });
  const owed = taker && canEat(table, taker) ? deliver(play, share) : [];
  runChain(play, [...queue, ...owed]);
}

/** Opponents have their chance clockwise from the taker, and each one's animals oldest first. */
export function nextStrike(table: VisibleTable, taker: Animal, asked: number[]): Question | null {
  for (const trait of STRIKES_AT_BANK) {
    const waiting = table.animals.filter((one) => has(one, trait) && !asked.includes(one.id));
    if (waiting.length === 0) continue;
    for (const seat of clockwiseFrom(table, taker.seat).slice(1)) {
      if (playerAt(table, seat).left) continue;
      const attacker = waiting.find(
        (one) =>
          one.seat === seat &&
          !whyNotHunt(table, one) &&
          attacksOn(table, one, taker, trait).length > 0,
      );
      if (attacker)
        return { about: 'strike', seat, trait, attacker: attacker.id, target: taker.id };
    }
  }
  return null;
}
