import { canEat, linksOf, partnerIn } from '../table/animals.ts';
import { TRAITS } from '../sets/all-cards.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, EventOf, Link, VisibleTable } from '../types.ts';
import type { MoveBuilder } from './move-builder.ts';

type Cause = EventOf<'received'>['cause'];
type Token = EventOf<'received'>['token'];

/** A link that is due to pass food on. */
interface Share {
  link: Link;
  token: Token;
  from: number;
  to: Animal;
}

/** Gives an animal tokens if it can eat, and then runs the chain of its links. */
export function feed(play: MoveBuilder, animal: Animal, amount: number, cause: Cause) {
  const { table } = play;
  if (!canEat(table, animal)) return;
  const token = cause === 'take' ? 'red' : 'blue';
  play.emit(receiving(animal, token, amount, cause));

  const queue = sharesOf(table, animal, token);
  for (;;) {
    const next = queue.find((share) => canFire(table, share));
    if (!next) return;
    play.emit({ ...receiving(next.to, next.token, 1, next.link.trait), from: next.from });
    queue.push(...sharesOf(table, next.to, next.token));
  }
}

function receiving(animal: Animal, token: Token, amount: number, cause: Cause) {
  const food = Math.min(amount, animal.need - animal.food);
  const fat = Math.min(amount - food, animal.fatCapacity - animal.fat);
  return { type: 'received', animal: animal.id, token, food, fat, cause } as const;
}

function sharesOf(table: VisibleTable, animal: Animal, received: Token): Share[] {
  const shares: Share[] = [];
  const links = linksOf(table, animal);
  for (const token of received === 'red' ? (['red', 'blue'] as const) : (['blue'] as const)) {
    for (const link of links) {
      if (TRAITS[link.trait].shares !== token) continue;
      shares.push({
        link,
        token,
        from: animal.id,
        to: animalAt(table, partnerIn(link, animal.id)),
      });
    }
  }
  return shares;
}

function canFire(table: VisibleTable, { link, token, to }: Share): boolean {
  // Marking a link as spent replaces it on the table with a copy.
  const isUnspent = !link.spent && table.links.includes(link);
  return isUnspent && (token === 'blue' || table.bank > 0) && canEat(table, to);
}
