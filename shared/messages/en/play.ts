/** What every game's screen says. */
export const play = {} as const;
