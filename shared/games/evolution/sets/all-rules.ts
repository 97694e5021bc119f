import { ALL_TRAITS, type Trait } from './all-cards.ts';
import * as base from './base/rules.ts';
import * as timeToFly from './time-to-fly/rules.ts';
import type { TraitRule } from './trait-rule.ts';

const rules = { ...base.rules, ...timeToFly.rules };

const byTrait = new Map(ALL_TRAITS.map((trait) => [trait, rules[trait]]));

/** The rules of every set. One whose cards are not in the deck never comes into play. */
export const ALL_RULES = Object.entries(rules) as [Trait, TraitRule][];

export const ruleOf = (trait: Trait) => byTrait.get(trait);
