/** What push and chat notices say. */
export const notices = {} as const;
