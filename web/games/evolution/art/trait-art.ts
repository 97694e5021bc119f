import type { Trait } from '../../../../shared/games/evolution/sets/all-cards.ts';

/** Traits that do a like job share a tint. Each is light, so that dark strokes show in any theme. */
const HUNTS = '#ffb4a2';
const HIDES = '#bfe3a0';
const ESCAPES = '#a9dcec';
const FEEDS = '#ffe08a';
const LINKS = '#d9c8f5';
const HARMS = '#f3b9dd';

/** Strokes on a 24 × 24 square. */
export const TRAIT_ART: Record<Trait, [tint: string, strokes: string]> = {
  burrowing: [HIDES, 'M2 19h20M4 19c1-8 4-13 8-13s7 5 8 13M9 19v-2a3 3 0 0 1 6 0v2'],
  camouflage: [HIDES, 'M6 18C3 9 10 4 20 4c0 10-5 17-14 14zM3 21 15 9M10 14v-4m0 4h4'],
  carnivorous: [HUNTS, 'M3 6q9-4 18 0l-3 9-3-7-3 3-3-3-3 7zM5 19q7 3 14 0M10 20l2-4 2 4'],
  communication: [LINKS, 'M4 12v.01M8 8q3 4 0 8M12.5 5.5q5 6.5 0 13M17 3q7 9 0 18'],
  cooperation: [LINKS, 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4'],
  'fat-tissue': [FEEDS, 'M12 3c4 5 7 8 7 11.5a7 6.5 0 0 1-14 0C5 11 8 8 12 3zM9 14q0 3 3 3'],
  grazing: [FEEDS, 'M3 20h18M12 20V4M8 20q0-8-4-11M16 20q0-8 4-11'],
  hibernation: [FEEDS, 'M19 15A8 8 0 1 1 9 5a8 8 0 0 0 10 10zM15 4h5l-5 5h5'],
  'high-body-weight': [HIDES, 'M7 9h10l3 11H4zM12 3a3 3 0 1 0 .01 0'],
  mimicry: [ESCAPES, 'M2 6q10 3 20 0c1 9-3 13-7 12l-3-2-3 2c-4 1-8-3-7-12zM6 12h3m6 0h3'],
  parasite: [
    HARMS,
    'M12 8c-6 0-6 12 0 12s6-12 0-12zM10 8c-1-5 5-5 4 0M8 11 4 8m3 6H3m5 3-4 3m12-9 4-3m-3 6h4m-5 3 4 3',
  ],
  piracy: [HUNTS, 'M8 3h8v4H8zM12 7v4c7 1 6 10 0 10-3 0-5-2-5-6l3 2'],
  poisonous: [HARMS, 'M8 21v-4C1 14 3 3 12 3s11 11 4 14v4zM9 10v2m6-2v2M12 18v3'],
  running: [ESCAPES, 'm9 5 6 7-6 7m6-14 6 7-6 7M2 8h3M2 16h3M3 12h6'],
  scavenger: [
    FEEDS,
    'm9 12 3-3c-2-6 5-8 5.5-2.5C23 7 21 14 15 12l-3 3c2 6-5 8-5.5 2.5C1 17 3 10 9 12z',
  ],
  'sharp-vision': [
    HUNTS,
    'M2 15c5-8 15-8 20 0-5 8-15 8-20 0M12 13a2 2 0 1 0 .01 0M12 2v3M5 4l1 3m13-3-1 3',
  ],
  swimming: [HIDES, 'M2 12c4-8 11-8 15 0-4 8-11 8-15 0zM17 12l5-5v10zM7 11v.01'],
  symbiosis: [LINKS, 'M3 12a9 9 0 0 1 18 0zM12 12v6c0 4-5 4-5 0'],
  'tail-loss': [ESCAPES, 'M2 9l6 1-2 3 2 3-1 3-5-1M12 11l-1 3 2 2-1 3c7 0 11-6 9-15-1 5-4 7-9 7z'],

  ambush: [HUNTS, 'M2 21h20M4 21l1-7 3 4 2-5 2 5 2-5 2 5 3-4 1 7M5 5l5 3-4 1zM19 5l-5 3 4 1z'],
  anglerfish: [
    HUNTS,
    'M21 13C17 7 9 9 6 15c3 6 11 8 15 3l-6-2zM6 15l-4-3v6zM12 9c0-7 7-7 8-4M20 5a1.5 1.5 0 1 0 .01 0',
  ],
  flight: [HIDES, 'M3 20C4 10 10 4 22 3c-1 4-3 6-7 7h4c-2 3-4 4-8 4h3c-2 3-6 4-10 3'],
  'ink-cloud': [ESCAPES, 'M7 15a4 4 0 0 1-1-8c2-5 9-5 11 0a4 4 0 0 1 0 8zM7 19v1m5-1v3m5-3v1'],
  intellect: [HUNTS, 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4M12 17v-6'],
  metamorphosis: [
    FEEDS,
    'M12 12C9 2 1 3 3 9q1 3 5 4c-6 4 0 11 4 2 4 9 10 2 4-2q4-1 5-4c2-6-6-7-9 3zM12 8v10',
  ],
  shell: [ESCAPES, 'M21 20H11A8 8 0 1 1 19 12c0 7-11 6-11 1 0-5 6-5 6-1M21 20l-2-8'],
  'specialization-a': [FEEDS, 'M5 20 12 4l7 16M8 14h8'],
  'specialization-b': [FEEDS, 'M7 4v16h6c6 0 6-8 0-8H7h5c6 0 6-8 0-8z'],
  trematode: [HARMS, 'M4 17C3 7 10 6 12 12s9 5 8-5M4 17a2 2 0 1 0 .01 0M20 3a2 2 0 1 0 .01 0'],
  viviparous: [FEEDS, 'M10 3a7.5 7.5 0 1 0 .01 0M19 15a3 3 0 1 0 .01 0M10 7.5v6m-3-3h6'],
};

/** For the end of a Symbiosis that is protected. */
export const SHIELD = 'M12 3q4 3 8 3c0 8-2 12-8 15-6-3-8-7-8-15q4 0 8-3z';
