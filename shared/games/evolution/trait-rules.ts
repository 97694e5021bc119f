import { ALL_TRAITS, type Trait } from './cards.ts';
import * as base from './sets/base/rules.ts';
import type { TraitRule } from './sets/rule.ts';

const rules = { ...base.rules };

const byTrait = new Map(ALL_TRAITS.map((trait) => [trait, rules[trait]]));

/** The rules of every set. One whose cards are not in the deck never comes into play. */
export const ALL_RULES = Object.entries(rules) as [Trait, TraitRule][];

export const ruleOf = (trait: Trait) => byTrait.get(trait);
