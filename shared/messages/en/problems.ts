/** Why the server or the engine refuses something. */
export const problems = { text: '{text}' } as const;
