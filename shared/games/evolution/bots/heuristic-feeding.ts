import { ignoredOn, strikeOf, threatOn, whyNotHunt } from '../decide/reach.ts';
import { nextStrike } from '../decide/take.ts';
import type { Trait } from '../sets/all-cards.ts';
import { fasts, tacticOf, tacticsWith, worthOf } from '../sets/all-tactics.ts';
import { has, isFed, linksOf } from '../table/animals.ts';
import { pointsOn } from '../table/score.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, EvolutionMove, MoveOf, VisibleTable } from '../types.ts';

const RISKS = tacticsWith('risk');
const ESCAPES = tacticsWith('odds');
const POISONS = tacticsWith('isDeadly');

/** Feed what is worth most and nearest to fed, eat opponents, and leave them nothing. */
export function rateFeeding(table: VisibleTable, move: EvolutionMove): number {
  switch (move.type) {
    case 'take':
      return rateTake(table, animalAt(table, move.animal));
    case 'attack':
      return rateAttack(table, move);
    case 'burn':
      return table.bank > 0 ? 0.1 : move.amount;
    case 'use':
      return (
        tacticOf(move.trait).rateUse?.(table, animalAt(table, move.animal), move, rateLoss) ?? 0
      );
    case 'claim':
      // On an animal that then starves, it is only loose again.
      return isFed(animalAt(table, move.animal)) ? worthOf(move.trait) : 0.05;
    case 'defend':
      return rateDefence(table, move);
    case 'decline':
      return table.attack ? -pointsOn(table, animalAt(table, table.attack.target)) : 0;
    default:
      return 0;
  }
}

/** A take that can be ambushed comes after the safe ones, and the cheapest animal is risked first. */
function rateTake(table: VisibleTable, animal: Animal): number {
  const strike = nextStrike(table, animal, []);
  if (!strike) return rateFood(table, animal);
  const odds = oddsAgainst(animal, strikeOf(strike.trait)?.forestalls);
  return (1 - odds) * rateFood(table, animal) - (odds * pointsOn(table, animal)) / 100;
}

function rateFood(table: VisibleTable, animal: Animal): number {
  if (isFed(animal) || animal.poisoned) return 0.5;
  const shortfall = animal.need - animal.food;
  const hasOtherMeans = animal.fat >= shortfall || fasts(table, animal);
  const urgency = hasOtherMeans ? 0 : pointsOn(table, animal) / shortfall;
  return 1 + urgency + linksOf(table, animal).length;
}

function rateAttack(table: VisibleTable, move: MoveOf<'attack'>): number {
  const attacker = animalAt(table, move.animal);
  const target = animalAt(table, move.target);
  const ignored = move.ignore ?? ignoredOn(attacker, target);
  const isDeadly = POISONS.some(({ trait }) => trait !== ignored && has(target, trait));
  const own = pointsOn(table, attacker);
  const meal = isFed(attacker) ? 0 : own / 2;
  const poison = isDeadly && !attacker.poisoned ? 1.5 * own : 0;
  const prey = pointsOn(table, target);
  if (target.seat === attacker.seat) {
    return table.bank > 0 ? -1 : meal - poison - (isFed(target) ? prey : 0.5);
  }
  const odds = oddsAgainst(target, ignored && [ignored]);
  const danger = whyNotHunt(table, target) ? 0 : menaceOf(target);
  const risk = riskIn(table, target);
  return (1 - risk) * odds * (prey + danger + meal) - poison - risk * own;
}

/** The chance that an attack gets past the animal's defences, of which some may be of no use. */
function oddsAgainst(target: Animal, useless?: Trait[]): number {
  let odds = 1;
  for (const { trait, tactic } of ESCAPES) {
    if (!has(target, trait) || target.used.includes(trait) || useless?.includes(trait)) continue;
    odds = Math.min(odds, tactic.odds ?? 1);
  }
  return odds;
}

const menaceOf = ({ traits }: Animal) =>
  traits.reduce((menace, { trait }) => menace + (tacticOf(trait).menace ?? 0), 0);

/** The chance, by what everyone sees, that a face-down card meets an attack on this animal. */
export const riskIn = (table: VisibleTable, target: Animal) =>
  RISKS.reduce((risk, { tactic }) => risk + (tactic.risk?.(table, target) ?? 0), 0);

const rateLoss = (trait: Trait) => tacticOf(trait).loss ?? -worthOf(trait) / 2;

function rateDefence(table: VisibleTable, { trait, target, drop }: MoveOf<'defend'>): number {
  if (drop) return rateLoss(drop);
  if (target === undefined) {
    const threat = threatOn(table);
    return (threat && tacticOf(trait).rateDefence?.(threat.target)) ?? 0;
  }
  const decoy = animalAt(table, target);
  return -pointsOn(table, decoy) / (POISONS.some((poison) => has(decoy, poison.trait)) ? 4 : 1);
}
