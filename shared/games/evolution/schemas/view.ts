import * as z from 'zod';
import { ALL_SETS } from '../sets/all-cards.ts';
import {
  animal as id,
  card,
  count,
  order,
  purpose,
  question,
  seat,
  secretCard,
  share,
  trait,
} from './names.ts';

const played = {
  card: secretCard,
  by: seat.describe('Who played the card.'),
  faceUp: z.literal(true).optional().describe('Everyone has seen the card.'),
  innate: z.literal(true).optional().describe("It has no card: its animal's own card gave it."),
};

export const animal = z.object({
  id,
  seat,
  card: secretCard,
  faceUp: played.faceUp,
  traits: z.array(z.object({ trait, ...played })).describe('Oldest first. Links are kept apart.'),
  need: count,
  food: count,
  fat: count,
  fatCapacity: count,
  used: z.array(trait).describe('The traits that are spent for this round, turn or attack.'),
  hibernating: z.boolean(),
  hibernatedLastRound: z.boolean(),
  poisoned: z.boolean(),
  ignoring: z
    .object({ animal: id, trait })
    .nullable()
    .describe("Another animal's trait that does not count against this carnivore."),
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
  sets: z.array(z.enum(ALL_SETS)),
  sandbox: z.boolean(),
  phase: z.enum(['waiting', 'development', 'feeding', 'over']),
  round: count,
  final: z.boolean().describe('This round is the last.'),
  first: seat.describe("This round's first player."),
  turn: seat.describe('Whose turn it is. A defender, or a player who is asked, acts first.'),
  acted: z.boolean().describe('Something has been done in this feeding turn.'),
  mainActionSpent: z.boolean().describe('This turn has had its take, attack, burn or the like.'),
  bank: count,
  deckSize: count,
  deck: z.array(card).nullable().describe('Its cards, sorted: in the sandbox, and after the end.'),
  players: z.array(player),
  animals: z.array(animal).describe("Everyone's, oldest first."),
  animalsPlayed: count,
  links: z.array(link).describe("Everyone's, oldest first."),
  loose: z.array(z.object({ trait, ...played })).describe('Cards that outlasted their animals.'),
  attack: z
    .object({ attacker: id, target: id, via: trait.optional() })
    .nullable()
    .describe('It awaits a defence. If it is out of turn, `via` is the trait that allowed it.'),
  question: question.nullable().describe('It awaits an answer out of turn.'),
  paused: z
    .object({ share, queue: z.array(share), asked: z.array(id) })
    .nullable()
    .describe('A take that waits for ambushes, the rest of its chain, and who has had a chance.'),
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
  orders: z.array(order).describe('The standing orders of your own animals.'),
});
