/** The home page, the lobby and the forms that start a game. */
export const home = {} as const;
