import { touches } from '../table/animals.ts';
import { TRAITS, type Trait } from '../sets/all-cards.ts';
import { animalAt, findAnimal } from '../table/state.ts';
import type { Animal, EventOf, VisibleTable } from '../types.ts';

export function beginPhase(table: VisibleTable, phase: VisibleTable['phase']) {
  table.phase = phase;
  for (const player of table.players) player.passed = false;
}

export function spendMainAction(table: VisibleTable) {
  table.acted = true;
  table.mainActionSpent = true;
}

export function markUsed(animal: Animal, trait: Trait) {
  if (TRAITS[trait].once) animal.used = [...animal.used, trait];
}

export function receive(table: VisibleTable, event: EventOf<'received'>) {
  const { token, food, fat, cause, from } = event;
  const animal = animalAt(table, event.animal);
  animal.food += food;
  animal.fat += fat;
  if (token === 'red') table.bank -= food + fat;
  if (from !== undefined) spendLink(table, cause, from, animal.id);
}

/** A link is spent even if an ambush then keeps its token in the bank. */
export function pause(table: VisibleTable, { share, queue }: EventOf<'paused'>) {
  table.paused = { share, queue, asked: [] };
  if (share.link) spendLink(table, share.link.trait, share.link.from, share.animal);
}

function spendLink(table: VisibleTable, trait: string, from: number, to: number) {
  table.links = table.links.map((link) =>
    link.trait === trait && touches(link, from) && touches(link, to)
      ? { ...link, spent: true }
      : link,
  );
}

export function ask(table: VisibleTable, event: EventOf<'asked'>) {
  const { about, seat, trait, attacker, target } = event;
  table.question = { about, seat, trait, attacker, target };
  table.paused &&= { ...table.paused, asked: [...table.paused.asked, attacker] };
}

export function beginAttack(table: VisibleTable, event: EventOf<'attacked'>) {
  const { target, ignore, via } = event;
  const attacker = animalAt(table, event.animal);
  table.question = null;
  table.attack = { attacker: attacker.id, target, ...(via && { via }) };
  if (ignore) attacker.ignoring = { animal: target, trait: ignore };
  for (const { trait } of attacker.traits) {
    const { hunts, ignoresTrait } = TRAITS[trait];
    if (hunts || (ignoresTrait && ignore)) markUsed(attacker, trait);
  }
  // An attack out of turn always follows the turn's main action, and so costs nothing.
  spendMainAction(table);
}

export function recover(animal: Animal) {
  animal.used = animal.used.filter((trait) => !TRAITS[trait].hunts);
}

export function endAttack(table: VisibleTable) {
  const attacker = findAnimal(table, table.attack?.attacker);
  // What a carnivore ignores by a trait of its own stays ignored for the round.
  if (attacker && !attacker.used.some((trait) => TRAITS[trait].ignoresTrait))
    attacker.ignoring = null;
  table.attack = null;
  renew(table, 'attack');
}

export function clearTurn(table: VisibleTable) {
  table.acted = false;
  table.mainActionSpent = false;
  renew(table, 'turn');
  if (table.links.some(({ spent }) => spent)) {
    table.links = table.links.map((link) => ({ ...link, spent: false }));
  }
}

export function clearRound(table: VisibleTable) {
  clearTurn(table);
  table.bank = 0;
  for (const animal of table.animals) {
    animal.food = 0;
    animal.used = [];
    animal.ignoring = null;
    animal.hibernatedLastRound = animal.hibernating;
    animal.hibernating = false;
  }
}

function renew({ animals }: VisibleTable, once: 'turn' | 'attack') {
  for (const animal of animals) {
    if (animal.used.length === 0) continue;
    animal.used = animal.used.filter((trait) => TRAITS[trait].once !== once);
  }
}
