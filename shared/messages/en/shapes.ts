/** Shapes: its board, log and refusals. */
export const shapes = {} as const;
