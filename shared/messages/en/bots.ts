/** Bot accounts in the lobby, and what they accept. */
export const bots = {
  title: 'Bots',
  about: 'Programs that other players run. Anyone may challenge them.',
  challenge: 'Challenge',
  challengeLabel: 'Challenge {name}',
  notSaid: 'It has not said what it plays.',
  // Each of these is one item in a list of what a bot accepts. `time` is such as "3 days".
  terms: {
    houseRules: 'Also: {names}',
    least: 'At least {time} a turn',
    most: 'At most {time} a turn',
    leastInAll: 'At least {time} in all',
    holidays: 'Holidays allowed',
    rated: 'Rated only',
    unrated: 'Unrated only',
  },
  houseRules: {
    quick: 'Quick',
    classic: 'Classic',
    salvo: 'Salvo',
    own: 'other house rules',
    'time-to-fly': 'Time to Fly',
  },
} as const;

/** Why a challenge was declined. The page and notices both use these. */
export const declined = {
  ask: 'Reason, if you decline',
  none: 'No reason',
  // `reason` is one of the sentences below.
  said: 'Reason: “{reason}”',
  // The player who declines says these to the challenger.
  reasons: {
    kind: 'I do not play this game.',
    rules: 'Not under these rules.',
    'too-fast': 'I need more time.',
    'too-slow': 'I want a faster clock.',
    holidays: 'Only with holidays.',
    rated: 'Only unrated games.',
    unrated: 'Only rated games.',
    later: 'Not now. Ask me later.',
  },
} as const;
