/** Profiles, the directory and a player's own goose. */
export const people = {
  challenge: 'Challenge',
  challengeLabel: 'Challenge {name}',
  unavailable: '{name} cannot take games at present.',
  closed: 'This profile is closed to you',
  gone: {
    title: 'This goose has flown',
    advice: 'There is no such player, or not any more. Check that you have the whole link.',
  },
  profile: {
    own: 'This is your profile.',
    // `record` is `home.opponents.record`.
    record: 'Your games together. {record}.',
    noRecord: 'You have no result against each other yet.',
    edit: 'Change my goose or listing',
  },
  newcomer: {
    title: 'Challenge {name} to a game of {title}',
    needsCode:
      'This server is for friends only. Ask whoever gave you the link for the sign-up code.',
  },
  link: {
    title: 'Challenge me',
    about:
      'Anyone with this link can challenge you, even a newcomer. It never runs out, and you can decline any challenge.',
    label: 'Your challenge link',
    shareText: 'Challenge me at Game of Lawns',
    needsCode: 'This server is for friends only, so a newcomer also needs the sign-up code.',
  },
  results: {
    title: 'Results',
    none: 'No finished games yet.',
    games: '{count, plural, one {# game} other {# games}}',
    wins: '{count} won',
    draws: '{count} drawn',
    losses: '{count} lost',
  },
  trend: {
    category: 'Set of rules',
    onlyCategory: 'Set of rules: {name}',
    levels: 'The computer’s levels',
    week: 'Week of {day}: {mean} on average, in {games, plural, one {# game} other {# games}}',
  },
  directory: {
    title: 'Players',
    myLink: 'My link',
    search: 'Search by name',
    unlisted: 'You are not listed, so others cannot find you here.',
    listMe: 'List me',
    you: 'You',
    more: 'Show more',
    noMatch: 'No listed player has such a name. Ask them for their link instead.',
    empty: 'Nobody is listed yet.',
  },
  account: {
    title: 'How others see you',
    profile: 'My profile',
    listed: {
      label: 'List me in the directory',
      meaning: 'Any player on this server can then find you by name, and challenge you.',
    },
    bot: {
      label: 'This account is a bot',
      meaning:
        'A mark tells others that a program makes its moves, and anyone can challenge it from the lobby.',
    },
  },
  goose: {
    title: 'Your goose',
    change: 'Change my goose',
    plumage: 'Plumage',
    accessory: 'Accessory',
    accessories: {
      none: 'None',
      cap: 'Cap',
      bow: 'Bow tie',
      scarf: 'Scarf',
      flower: 'Flower',
      glasses: 'Glasses',
    },
  },
} as const;
