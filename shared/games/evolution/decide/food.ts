import { canEat, linkBetween, linksOf, partnerIn } from '../table/animals.ts';
import { TRAITS } from '../sets/all-cards.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, EventOf, Share, VisibleTable } from '../types.ts';
import type { MoveBuilder } from './move-builder.ts';

type Cause = EventOf<'received'>['cause'];
type Token = EventOf<'received'>['token'];

/** Gives an animal blue tokens if it can eat, and then runs the chain of its links. */
export function feed(play: MoveBuilder, animal: Animal, amount: number, cause: Cause) {
  const { table } = play;
  if (!canEat(table, animal)) return;
  play.emit(receiving(animal, 'blue', amount, cause));
  const queue = sharesOf(table, animal, 'blue');
  for (let share = takeNext(table, queue); share; share = takeNext(table, queue)) {
    queue.push(...deliver(play, share));
  }
}

export const tokenOf = ({ link }: Share): Token => (link && TRAITS[link.trait].shares) ?? 'red';

/** Removes and returns the earliest share that can be delivered. */
export function takeNext(table: VisibleTable, queue: Share[]): Share | undefined {
  const index = queue.findIndex((share) => canFire(table, share));
  return index < 0 ? undefined : queue.splice(index, 1)[0];
}

/** Gives the animal its token, and returns the shares that its own links then owe. */
export function deliver(play: MoveBuilder, share: Share): Share[] {
  const { link } = share;
  const animal = animalAt(play.table, share.animal);
  const event = receiving(animal, tokenOf(share), 1, link?.trait ?? 'take');
  play.emit(link ? { ...event, from: link.from } : event);
  return sharesOf(play.table, animal, event.token);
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
      const { trait } = link;
      shares.push({ animal: partnerIn(link, animal.id), link: { trait, from: animal.id } });
    }
  }
  return shares;
}

function canFire(table: VisibleTable, share: Share): boolean {
  const { animal, link } = share;
  // During a pause, a link may have been dropped or died with its animal.
  if (link && linkBetween(table, link.trait, link.from, animal)?.spent !== false) return false;
  return (tokenOf(share) === 'blue' || table.bank > 0) && canEat(table, animalAt(table, animal));
}
