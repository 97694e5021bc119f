/** How the computer plays each kind of game at each level. The API gives these in English. */
export const levels = {
  lawns: {
    easy: 'Pecks about and hopes.',
    medium: 'Finishes what it bites.',
    hard: 'Knows where lawns can fit.',
    expert: 'Has thought of little else.',
  },
  snakes: {
    easy: 'Exactly as lucky as you.',
  },
  evolution: {
    easy: 'Mutates at random.',
    medium: 'Lives by rules of thumb.',
    hard: 'Thinks the round through.',
  },
  mechs: {
    easy: 'Charges, and forgets its guard.',
    medium: 'Charges, with its guard up.',
    hard: 'Gangs up, and learns your habits.',
  },
} as const;
