import { has } from '../table/animals.ts';
import type { Animal, VisibleTable } from '../types.ts';
import { ALL_TRAITS, type Trait } from './all-cards.ts';
import * as base from './base/tactics.ts';
import type { Tactic } from './tactic.ts';
import * as timeToFly from './time-to-fly/tactics.ts';

// These are kept apart from the rules, since the page does not need them.
const tactics = { ...base.tactics, ...timeToFly.tactics };

const byTrait = new Map(ALL_TRAITS.map((trait) => [trait, tactics[trait]]));

const NONE: Tactic = {};

export const tacticOf = (trait: Trait) => byTrait.get(trait) ?? NONE;

/** The few traits whose tactics have this part. Playouts look through these, and not through all. */
export const tacticsWith = (part: keyof Tactic) =>
  ALL_TRAITS.map((trait) => ({ trait, tactic: tacticOf(trait) })).filter(
    ({ tactic }) => part in tactic,
  );

const FASTING = tacticsWith('fasts');

export const fasts = (table: VisibleTable, animal: Animal) =>
  FASTING.some(({ trait, tactic }) => has(animal, trait) && tactic.fasts?.(table, animal));

export const worthOf = (trait: Trait) => tacticOf(trait).worth ?? 1;
