import * as z from 'zod';
import { ALL_CARDS, ALL_TRAITS } from '../sets/all-cards.ts';
import { SETTINGS } from '../sets/trait-facts.ts';

export const seat = z.int().min(0).max(3);
export const count = z.int().min(0);
export const animal = z.int().min(1).describe("An animal's id. Ids count up in the order of play.");
export const trait = z.enum(ALL_TRAITS);
export const card = z.enum(ALL_CARDS).describe('A card, named for the traits that it offers.');
export const dice = z.array(z.int().min(1).max(6)).min(1).max(2);
export const purpose = z.enum(['bank', ...ALL_TRAITS]).describe('What the dice are rolled for.');
export const secretCard = card.nullable().describe('Null while it is a secret from you.');
const setting = z.enum(SETTINGS).describe('Whether to use the trait out of turn.');

export const order = z.object({ trait, animal, setting });

export const share = z.object({
  animal: animal.describe('It is due one token.'),
  link: z.object({ trait, from: animal }).optional().describe('Absent for the take itself.'),
});

export const question = z.object({
  about: z
    .enum(['strike', 'rescue'])
    .describe('Whether to make this attack out of turn, or whether to break it off.'),
  seat,
  trait,
  attacker: animal,
  target: animal,
});
