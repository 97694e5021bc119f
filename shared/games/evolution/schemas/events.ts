import * as z from 'zod';
import { ALL_TRAITS, type Card } from '../sets/all-cards.ts';
import { defenceChoice, ignore, loss } from './moves.ts';
import {
  animal,
  card as knownCard,
  count,
  dice,
  purpose,
  question,
  seat,
  secretCard,
  share,
  trait,
} from './names.ts';

const eventOf = <T extends string, S extends z.ZodRawShape>(type: T, meaning: string, shape: S) =>
  z.object({ type: z.literal(type), ...shape }).describe(meaning);

const forced = z.literal(true).optional().describe('Nobody was asked: there was no choice.');

const open = z.literal(true).optional().describe('In a manual sandbox: every seat hears the card.');

const eventsWith = <C extends z.ZodType<Card | null>>(card: C) =>
  z.discriminatedUnion('type', [
    eventOf('dealt', 'A player drew cards.', { seat, cards: z.array(card), open }),
    eventOf('round-began', 'Development begins.', {
      round: count,
      first: seat,
      final: z.boolean(),
    }),
    eventOf('turn-began', "It is this seat's turn.", { seat }),
    eventOf('played-animal', 'A new animal.', { seat, card, animal, open }),
    eventOf('played-trait', 'A new trait or link.', {
      seat,
      card,
      trait,
      animal,
      partner: animal.optional(),
      open,
    }),
    eventOf('passed', 'A player is out of this phase.', { seat, forced }),
    eventOf('dice-wanted', 'The sandbox waits for a roll.', { seat, count, purpose }),
    eventOf('rolled', 'Dice were rolled.', { seat, dice, purpose }),
    eventOf('feeding-began', 'The bank was filled.', { bank: count }),
    eventOf('took', 'A player took from the bank. `received` or `paused` follows.', {
      seat,
      animal,
      forced,
    }),
    eventOf('paused', 'An animal is reaching for food in the bank, and can be ambushed.', {
      share,
      queue: z.array(share).describe('The rest of its chain of links.'),
    }),
    eventOf('resumed', 'The ambushes are over, and the chain goes on.', {}),
    eventOf('asked', 'A player has a say out of turn.', question.shape),
    eventOf('declined', 'A player let a chance go by.', {
      seat,
      animal: animal.describe('The animal that was, or would have been, attacked.'),
      about: z.enum([...question.shape.about.options, 'defence']),
      forced,
    }),
    eventOf('received', 'An animal got tokens. Red ones leave the bank.', {
      animal,
      token: z.enum(['red', 'blue']),
      food: count,
      fat: count,
      cause: z.enum(['take', 'kill', ...ALL_TRAITS]),
      from: animal.optional().describe('The other animal, if a link was the cause.'),
    }),
    eventOf('burned', 'Fat became food.', { seat, animal, amount: z.int().min(1) }),
    eventOf('used', 'A trait was used. Its effects follow.', {
      seat,
      trait,
      animal,
      target: animal.optional(),
      ...loss,
    }),
    eventOf('claimed', 'A loose card was put on an animal.', { seat, trait, animal }),
    eventOf('born', "A card from the deck became an animal, by its parent's trait.", {
      seat,
      card,
      animal,
      parent: animal,
      trait,
      food: count,
      open,
    }),
    eventOf('turned-up', "An animal's card was shown to everyone, and gave it a trait.", {
      animal,
      face: knownCard,
      trait,
    }),
    eventOf('spoiled', 'One food in the bank was destroyed.', {}),
    eventOf('robbed', 'An animal lost one food.', { animal }),
    eventOf('slept', 'An animal is hibernating.', { animal }),
    eventOf('woke', 'An animal lost its Hibernation while asleep.', { animal }),
    eventOf('attacked', 'An attack began.', {
      seat,
      animal,
      target: animal,
      ignore,
      via: trait.optional().describe('The trait that allowed it, if it is out of turn.'),
      forced,
    }),
    eventOf('defended', 'A defence was chosen. Its effects follow.', {
      seat,
      trait,
      animal,
      ...defenceChoice,
      forced,
    }),
    eventOf('redirected', 'The attack has a new target.', { target: animal }),
    eventOf('dropped', 'A trait was discarded.', { animal, trait, partner: animal.optional() }),
    eventOf('escaped', 'The attack ended without a kill.', { animal }),
    eventOf('recovered', 'A carnivore may attack again in this round.', { animal }),
    eventOf('poisoned', 'An animal will die at the end of the round.', { animal }),
    eventOf('died', "An animal went to its owner's discard pile, with its traits and links.", {
      seat,
      animal,
      cause: z.enum(['eaten', 'starved', 'poisoned']),
    }),
    eventOf('finished', 'A player ended a feeding turn.', { seat, forced }),
    eventOf('round-ended', 'Food and the bank were cleared.', {}),
    eventOf('scored', 'The final round is over.', {
      totals: z.array(count),
      winners: z.array(seat),
    }),
    eventOf('retired', 'A player who left passes from now on, and cannot win.', { seat }),
    eventOf('picked', 'In the sandbox, a card was taken from the deck.', { seat, card, open }),
    eventOf('returned', 'In the sandbox, a card was put back.', { seat, card, open }),
    eventOf('revealed', 'The game is over, and every card shows in the view.', {}),
  ]);

export const event = eventsWith(knownCard);
export const told = eventsWith(secretCard);
