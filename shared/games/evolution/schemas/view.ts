import * as z from 'zod';
import { animal as id, card, count, purpose, seat, secretCard, trait } from './names.ts';

const played = { card: secretCard, by: seat.describe('Who played the card.') };

export const animal = z.object({
  id,
  seat,
  card: secretCard,
  traits: z.array(z.object({ trait, ...played })).describe('Oldest first. Links are kept apart.'),
  need: count,
  food: count,
  fat: count,
  fatCapacity: count,
  used: z.array(trait).describe('The traits that are spent for this round, turn or attack.'),
  hibernating: z.boolean(),
  hibernatedLastRound: z.boolean(),
  poisoned: z.boolean(),
});

export const link = z.object({
  trait,
  ...played,
  animal: id.describe('In Symbiosis, the symbiont.'),
  partner: id.describe('In Symbiosis, the protected animal.'),
  spent: z.boolean().describe('It has passed food on in this turn.'),
});

export const player = z.object({
  hand: z.array(secretCard),
  discards: z.array(z.object({ trait: trait.nullable().describe('Null: an animal.'), ...played })),
  passed: z.boolean(),
  left: z.boolean(),
});

export const table = z.object({
  sandbox: z.boolean(),
  phase: z.enum(['waiting', 'development', 'feeding', 'over']),
  round: count,
  final: z.boolean().describe('This round is the last.'),
  first: seat.describe("This round's first player."),
  turn: seat.describe('Whose turn it is. During an attack, the defender acts instead.'),
  acted: z.boolean().describe('Something has been done in this feeding turn.'),
  mainActionSpent: z.boolean().describe('This turn has had its take, attack or burn.'),
  bank: count,
  deckSize: count,
  deck: z.array(card).nullable().describe('Its cards, sorted: in the sandbox, and after the end.'),
  players: z.array(player),
  animals: z.array(animal).describe("Everyone's, oldest first."),
  animalsPlayed: count,
  links: z.array(link).describe("Everyone's, oldest first."),
  attack: z.object({ attacker: id, target: id }).nullable().describe('It awaits a defence.'),
  dice: z.object({ seat, count, purpose }).nullable().describe('The sandbox awaits this roll.'),
  winners: z.array(seat).nullable().describe('Set if the game was played to its end.'),
});

export const score = z.object({
  animals: count.describe('2 points for each.'),
  traits: count.describe('1 point for each trait and link.'),
  bonus: count.describe('1 point for each food that traits add to needs.'),
  total: count,
  discards: count.describe('The discard pile, counted likewise. It breaks a tie.'),
});

export const view = table.extend({
  you: seat.nullable(),
  players: z.array(player.extend({ score })).describe('One for each seat.'),
  animals: z
    .array(animal.extend({ fed: z.boolean(), canEat: z.boolean() }))
    .describe("Everyone's, oldest first."),
  defendForMe: z.boolean().describe('Your own standing order.'),
});
