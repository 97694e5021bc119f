/** The screens for signing in, the account, tokens and notices. */
export const account = {} as const;
