/** Lawns: its board and log. */
export const lawns = {} as const;
