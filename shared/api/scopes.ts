/** What a token may do. None includes another. */
export const SCOPES = ['read', 'play', 'account'] as const;

export type Scope = (typeof SCOPES)[number];
