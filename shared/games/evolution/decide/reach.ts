// Who may attack whom, and with what defences the target can answer.
import { message } from '../../../messages/message.ts';
import { traitsThat, type Trait } from '../sets/all-cards.ts';
import { ALL_RULES, ruleOf } from '../sets/all-rules.ts';
import type { Strike, Threat } from '../sets/trait-rule.ts';
import { has, huntingTraitOf, protects, whyNotEat, whySpent } from '../table/animals.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, MoveOf, Obstacle, VisibleTable } from '../types.ts';

/** How an attack is made: out of turn by a trait, or ignoring one of the target's. */
interface Approach {
  via?: Trait;
  ignore?: Trait;
}

const DEFENCES = ALL_RULES.flatMap(([trait, { defence }]) => (defence ? [{ trait, defence }] : []));

const IGNORING = traitsThat('ignoresTrait');

export const strikeOf = (via?: Trait): Strike | undefined => via && ruleOf(via)?.strike;

/** The target's trait that this attacker has chosen to ignore, if any. */
export const ignoredOn = ({ ignoring }: Animal, target: Animal) =>
  ignoring?.animal === target.id ? ignoring.trait : undefined;

export function whyNotHunt(table: VisibleTable, animal: Animal): Obstacle {
  const hunting = huntingTraitOf(animal);
  if (!hunting) return message('evolution.obstacles.noCarnivore');
  return whySpent(animal, hunting) ?? whyNotEat(table, animal);
}

export function whyNotTarget(
  table: VisibleTable,
  attacker: Animal,
  target: Animal,
  { via, ignore = ignoredOn(attacker, target) }: Approach = {},
): Obstacle {
  if (target.id === attacker.id) return message('evolution.obstacles.eatsItself');
  for (const { trait } of target.traits) {
    const obstacle = ruleOf(trait)?.shields?.(target, attacker, table);
    if (obstacle && trait !== ignore && !strikeOf(via)?.bypasses?.includes(trait)) return obstacle;
  }
  for (const { trait } of attacker.traits) {
    const obstacle = ruleOf(trait)?.hinders?.(attacker, target);
    if (obstacle) return obstacle;
  }
  let toIgnore = ignore;
  for (const link of table.links) {
    if (!protects(link, target)) continue;
    if (link.trait !== toIgnore) return message('evolution.traits.symbiosis.shield');
    // Only one card is ignored, so a second symbiont still protects.
    toIgnore = undefined;
  }
  return null;
}

export function whyNotIgnore(attacker: Animal, via?: Trait): Obstacle {
  if (strikeOf(via)?.ignoresTrait) return null;
  const means = IGNORING.find((trait) => has(attacker, trait));
  return means ? whySpent(attacker, means) : message('evolution.obstacles.noWit');
}

/** The ways in which a carnivore that is able to hunt can attack this animal. The usual is first. */
export function attacksOn(table: VisibleTable, attacker: Animal, target: Animal, via?: Trait) {
  const plain: MoveOf<'attack'> = { type: 'attack', animal: attacker.id, target: target.id };
  const isInReach = !whyNotTarget(table, attacker, target, { via });
  if (whyNotIgnore(attacker, via)) return isInReach ? [plain] : [];

  const ignorable = isInReach
    ? dangersOf(threatOf(table, attacker, target, via))
    : [...target.traits, ...table.links.filter((link) => protects(link, target))]
        .map(({ trait }) => trait)
        .filter((ignore) => !whyNotTarget(table, attacker, target, { via, ignore }));
  const moves: MoveOf<'attack'>[] = ignorable.map((ignore) => ({ ...plain, ignore }));
  const mustIgnore = strikeOf(via)?.ignoresTrait && moves.length > 0;
  return isInReach && !mustIgnore ? [...moves, plain] : moves;
}

/** The target's usable defences, and then its traits that harm an eater. */
const dangersOf = (threat: Threat): Trait[] => [
  ...new Set(defencesAgainst(threat).map(({ trait }) => trait)),
  ...threat.target.traits
    .map(({ trait }) => trait)
    .filter((trait) => ruleOf(trait)?.onEaten !== undefined),
];

function threatOf(table: VisibleTable, attacker: Animal, target: Animal, via?: Trait): Threat {
  const whyNotInstead = (other: Animal) => whyNotTarget(table, attacker, other, { via });
  return { table, attacker, target, via, whyNotInstead };
}

/** The attack that is on, if any. */
export function threatOn(table: VisibleTable): Threat | null {
  if (!table.attack) return null;
  const { attacker, target, via } = table.attack;
  return threatOf(table, animalAt(table, attacker), animalAt(table, target), via);
}

export function whyNotDefend({ attacker, target, via }: Threat, trait: Trait): Obstacle {
  if (!has(target, trait)) return message('evolution.obstacles.lacksTrait');
  if (ignoredOn(attacker, target) === trait) return message('evolution.obstacles.ignored');
  if (strikeOf(via)?.forestalls?.includes(trait)) return message('evolution.obstacles.forestalled');
  return whySpent(target, trait);
}

export function defencesAgainst(threat: Threat): MoveOf<'defend'>[] {
  const moves: MoveOf<'defend'>[] = [];
  for (const { trait, defence } of DEFENCES) {
    if (whyNotDefend(threat, trait)) continue;
    for (const choice of defence.choices(threat)) moves.push({ type: 'defend', trait, ...choice });
  }
  return moves;
}

export const mayDecline = (defences: MoveOf<'defend'>[]) =>
  defences.every(({ trait }) => ruleOf(trait)?.defence?.isOptional);
