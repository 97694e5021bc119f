import * as z from 'zod';
import { ALL_CARDS, ALL_TRAITS } from '../sets/all-cards.ts';

export const seat = z.int().min(0).max(3);
export const count = z.int().min(0);
export const animal = z.int().min(1).describe("An animal's id. Ids count up in the order of play.");
export const trait = z.enum(ALL_TRAITS);
export const card = z.enum(ALL_CARDS).describe('A card, named for the traits that it offers.');
export const dice = z.array(z.int().min(1).max(6)).min(1).max(2);
export const purpose = z.enum(['bank', ...ALL_TRAITS]).describe('What the dice are rolled for.');
export const secretCard = card.nullable().describe('Null while it is a secret from you.');
