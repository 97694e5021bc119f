import { touches } from '../table/animals.ts';
import { TRAITS, type Trait } from '../sets/all-cards.ts';
import { animalAt } from '../table/state.ts';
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
  if (from === undefined) return;
  table.links = table.links.map((link) =>
    link.trait === cause && touches(link, from) && touches(link, animal.id)
      ? { ...link, spent: true }
      : link,
  );
}

export function endAttack(table: VisibleTable) {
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
