/** Mechs: its board, log and refusals. */
export const mechs = {} as const;
