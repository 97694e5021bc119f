import type { TraitFacts } from '../trait-facts.ts';

/** How many copies there are of each card. A card is named for the traits that it offers. */
export const deck = {
  swimming: 8,
  running: 4,
  mimicry: 4,
  'tail-loss': 4,
  scavenger: 4,
  piracy: 4,
  symbiosis: 4,
  'communication/carnivorous': 4,
  'cooperation/carnivorous': 4,
  'hibernation/carnivorous': 4,
  'high-body-weight/carnivorous': 4,
  'parasite/carnivorous': 4,
  'poisonous/carnivorous': 4,
  'burrowing/fat-tissue': 4,
  'camouflage/fat-tissue': 4,
  'cooperation/fat-tissue': 4,
  'grazing/fat-tissue': 4,
  'high-body-weight/fat-tissue': 4,
  'parasite/fat-tissue': 4,
  'sharp-vision/fat-tissue': 4,
};

export const traits = {
  burrowing: { name: 'Burrowing', text: 'Once it is fed, it hides and nothing can attack it.' },
  camouflage: { name: 'Camouflage', text: 'Only a carnivore with Sharp Vision can attack it.' },
  carnivorous: {
    name: 'Carnivorous',
    text: 'Needs 1 more food. Once a round it may attack instead of taking food. A kill gives 2 food.',
    need: 1,
    excludes: 'scavenger',
    once: 'round',
  },
  communication: {
    name: 'Communication',
    text: 'Links two of your animals. When one takes from the bank, so does the other.',
    playedOn: 'pair',
    shares: 'red',
  },
  cooperation: {
    name: 'Cooperation',
    text: 'Links two of your animals. When one gets food, the other gets 1 too, not from the bank.',
    playedOn: 'pair',
    shares: 'blue',
  },
  'fat-tissue': {
    name: 'Fat Tissue',
    text: 'Keeps 1 spare food as fat, from round to round. Burn it in place of taking food.',
    stores: 1,
    stacks: true,
  },
  grazing: {
    name: 'Grazing',
    text: 'In each of your feeding turns, it may destroy 1 food in the bank.',
    once: 'turn',
  },
  hibernation: {
    name: 'Hibernation',
    text: 'It may sleep through a round and count as fed. Not twice running, nor in the final round.',
  },
  'high-body-weight': {
    name: 'High Body Weight',
    text: 'Needs 1 more food. Only a carnivore with High Body Weight can attack it.',
    need: 1,
  },
  mimicry: {
    name: 'Mimicry',
    text: 'Once a round, it turns an attack on another of your animals that the carnivore can reach.',
    once: 'round',
  },
  parasite: {
    name: 'Parasite',
    text: "Goes on an opponent's animal, which then needs 2 more food. If it lives, they score 3.",
    need: 2,
    playedOn: 'opponent',
  },
  piracy: {
    name: 'Piracy',
    text: 'Once a round, it may steal 1 food from an animal that has some but is not yet fed.',
    once: 'round',
  },
  poisonous: { name: 'Poisonous', text: 'Whatever eats it dies at the end of the round.' },
  running: {
    name: 'Running',
    text: 'When it is attacked, roll a die. On 4, 5 or 6 it gets away.',
    once: 'attack',
  },
  scavenger: {
    name: 'Scavenger',
    text: 'Gets 1 food when any animal is eaten. Only one scavenger feeds on each kill.',
    excludes: 'carnivorous',
  },
  'sharp-vision': { name: 'Sharp Vision', text: 'As a carnivore, it sees through Camouflage.' },
  swimming: {
    name: 'Swimming',
    text: 'Only a swimmer can attack it. As a carnivore, it can attack only swimmers.',
  },
  symbiosis: {
    name: 'Symbiosis',
    text: 'Links a symbiont to an animal that it protects. That one cannot be attacked, but eats only once the symbiont is fed.',
    playedOn: 'pair',
    guards: true,
  },
  'tail-loss': {
    name: 'Tail Loss',
    text: 'When it is attacked, it gives up any one trait and lives. The carnivore gets 1 food.',
  },
} satisfies Record<string, TraitFacts>;
