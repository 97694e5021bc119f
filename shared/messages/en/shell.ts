/** What any screen may say: the bar, errors, common buttons and the games' titles. */
export const shell = {
  signIn: 'Sign in',
  kinds: {
    lawns: 'Lawns',
    shapes: 'Shapes',
    snakes: 'Snakes & Ladders',
    evolution: 'Evolution',
    mechs: 'Mechs',
  },
} as const;
