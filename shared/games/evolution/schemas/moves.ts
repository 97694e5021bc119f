import * as z from 'zod';
import { animal, card, dice, order, trait } from './names.ts';

const moveOf = <T extends string, S extends z.ZodRawShape>(type: T, meaning: string, shape: S) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(meaning);

export const loss = {
  drop: trait.optional().describe('With Tail Loss or Metamorphosis: the trait to give up.'),
  partner: animal.optional().describe('If the trait to give up is a link: its other animal.'),
};

export const defenceChoice = {
  target: animal.optional().describe('With Mimicry: the animal to be attacked instead.'),
  ...loss,
};

export const ignore = trait
  .optional()
  .describe("With Intellect or an Anglerfish: the target's trait that does not count.");

export const move = z.discriminatedUnion('type', [
  moveOf('animal', 'Play a card face down, as a new animal.', { card }),
  moveOf('trait', 'Play a card as one of its traits.', {
    card,
    trait,
    animal,
    partner: animal.optional().describe("A link's second animal. In Symbiosis, the protected one."),
  }),
  moveOf('take', 'Take one food from the bank.', { animal }),
  moveOf('attack', 'Attack with a carnivore, in your turn or when asked.', {
    animal,
    target: animal,
    ignore,
  }),
  moveOf('burn', 'Turn fat into food.', { animal, amount: z.int().min(1) }),
  moveOf('use', "Use a trait's action. Piracy has a target.", {
    trait,
    animal,
    target: animal.optional(),
    ...loss,
  }),
  moveOf('claim', 'Put a loose card, such as a Shell, on your animal.', { trait, animal }),
  moveOf('defend', 'Answer an attack on your animal.', { trait, ...defenceChoice }),
  moveOf('decline', 'Do not ambush, or do without a defence that is optional.', {}),
  moveOf('finish', 'End a feeding turn in which you have acted.', {}),
  moveOf('pass', 'Do nothing more in this phase.', {}),
  moveOf('defend-for-me', 'Let attacks be answered for you, or not. Allowed at any time.', {
    on: z.boolean(),
  }),
  moveOf(
    'order',
    'Give an Ambush or an Anglerfish its standing order. Allowed at any time.',
    order.shape,
  ),
  moveOf('pick', 'In the sandbox: take any card from the deck.', { card }),
  moveOf('return', 'In the sandbox: put a card back in the deck.', { card }),
  moveOf('roll', 'In the sandbox: say what the dice show.', { dice }),
]);
