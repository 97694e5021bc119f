import * as z from 'zod';
import { animal, card, dice, trait } from './names.ts';

const moveOf = <T extends string, S extends z.ZodRawShape>(type: T, meaning: string, shape: S) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(meaning);

export const defenceChoice = {
  target: animal.optional().describe('With Mimicry: the animal to be attacked instead.'),
  drop: trait.optional().describe('With Tail Loss: the trait to give up.'),
  partner: animal.optional().describe('If the trait to give up is a link: its other animal.'),
};

export const move = z.discriminatedUnion('type', [
  moveOf('animal', 'Play a card face down, as a new animal.', { card }),
  moveOf('trait', 'Play a card as one of its traits.', {
    card,
    trait,
    animal,
    partner: animal.optional().describe("A link's second animal. In Symbiosis, the protected one."),
  }),
  moveOf('take', 'Take one food from the bank.', { animal }),
  moveOf('attack', 'Attack with a carnivore.', { animal, target: animal }),
  moveOf('burn', 'Turn fat into food.', { animal, amount: z.int().min(1) }),
  moveOf('use', 'A free action: Grazing, Hibernation, or Piracy with a target.', {
    trait,
    animal,
    target: animal.optional(),
  }),
  moveOf('defend', 'Answer an attack on your animal.', { trait, ...defenceChoice }),
  moveOf('finish', 'End a feeding turn in which you have acted.', {}),
  moveOf('pass', 'Do nothing more in this phase.', {}),
  moveOf('defend-for-me', 'Let attacks be answered for you, or not. Allowed at any time.', {
    on: z.boolean(),
  }),
  moveOf('pick', 'In the sandbox: take any card from the deck.', { card }),
  moveOf('return', 'In the sandbox: put a card back in the deck.', { card }),
  moveOf('roll', 'In the sandbox: say what the dice show.', { dice }),
]);
