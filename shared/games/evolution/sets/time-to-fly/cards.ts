import type { TraitFacts } from '../trait-facts.ts';

export const deck = {
  anglerfish: 4,
  'ink-cloud': 4,
  shell: 4,
  'flight/carnivorous': 2,
  'flight/specialization-a': 2,
  'flight/specialization-b': 2,
  'intellect/fat-tissue': 2,
  'intellect/specialization-a': 2,
  'ambush/specialization-b': 2,
  'ambush/swimming': 2,
  'metamorphosis/carnivorous': 2,
  'metamorphosis/specialization-a': 2,
  'viviparous/specialization-b': 2,
  'viviparous/swimming': 2,
  'trematode/cooperation': 4,
  'trematode/communication': 2,
  'trematode/fat-tissue': 2,
};

export const traits = {
  ambush: { settings: ['ask', 'always', 'never'] },
  anglerfish: { playedOn: 'ground', settings: ['always', 'never'] },
  flight: {},
  'ink-cloud': { once: 'round' },
  intellect: { need: 1, ignoresTrait: true, once: 'round' },
  metamorphosis: { isMainAction: true, once: 'round' },
  shell: { hides: true, outlasts: true, once: 'round' },
  'specialization-a': { isMainAction: true, once: 'round', excludes: 'specialization-b' },
  'specialization-b': { isMainAction: true, once: 'round', excludes: 'specialization-a' },
  trematode: { need: 1, isLink: true, playedOn: 'opponent', isPermanent: true },
  viviparous: { need: 1, once: 'round' },
} satisfies Record<string, TraitFacts>;
