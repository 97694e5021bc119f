/** The screens that open a saved game and review one. */
export const review = {} as const;
