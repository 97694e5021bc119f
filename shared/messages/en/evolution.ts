/** Evolution: its table, log, traits and refusals. */
export const evolution = {} as const;
