/** The games' titles, apart from `shell` so that a game's rules can import them alone. */
export const titles = {
  lawns: 'Lawns',
  shapes: 'Shapes',
  snakes: 'Snakes & Ladders',
  evolution: 'Evolution',
  mechs: 'Mechs',
} as const;
