/** What is wrong with a challenge. Codes and not text, so each player reads it in their language. */
export const DECLINE_REASONS = [
  'kind',
  'rules',
  'too-fast',
  'too-slow',
  'holidays',
  'rated',
  'unrated',
  'later',
] as const;

export type DeclineReason = (typeof DECLINE_REASONS)[number];
