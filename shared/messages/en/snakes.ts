/** Snakes and Ladders: its board, log and refusals. */
export const snakes = {} as const;
