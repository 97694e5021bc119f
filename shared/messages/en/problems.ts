/** Why the server or the engine refuses something. */
export const problems = {
  text: '{text}',
  noSuchLanguage: 'This server does not have that language. Choose {known}.',
} as const;
