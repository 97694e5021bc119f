/** The home page, the lobby and the forms that start a game. */
export const home = {
  // An open game that the reader has offered.
  yourGame: 'Your game',
  blocked: 'You have blocked <b>{name}</b>. You can undo it under <a>Account</a>.',
  greeting: 'Honk, {name}!',
  howToPlay: 'How to play {title}',
  startGame: 'Start a game',
  leagues: 'Leagues',
  setUp: {
    rated: 'Rated: the result moves both our ratings',
    allowHints: 'Allow hints between people',
    title: 'New game of {title}',
    players: 'Players',
    options: 'Options',
    clock: 'Clock',
    start: 'Start the game',
  },
  // Beside a tick box, where a game is started.
  offers: {
    lawns:
      '<b>Race:</b> each of you fires a whole game in one sitting, with no waiting, and whoever needs fewer turns wins.',
  },
  blurbs: {
    lawns: 'Sea Battle for two geese: hide your lawns, and eat theirs. You can set house rules.',
    shapes: 'A memory game: figures appear one by one, and you pick the newest.',
    snakes: 'A race to 100 by luck alone, with your house rules and your own board.',
    evolution:
      'A card game for two to four: give your animals traits, and keep them fed. With an add-on, Time to Fly.',
    mechs: 'A duel of walking machines. Strike high, mid or low, and plan your defence in secret.',
  },
  lists: {
    challenges: 'Challenges',
    canClaim: 'You can make a claim',
    canClaimWin: 'You can claim the win',
    // Lines of chat.
    unread: '{count, plural, one {# unread} other {# unread}}',
    // Marks a game that is a race.
    race: 'Race',
    // In place of a result that has yet to be watched.
    toWatch: 'See who won',
    history: 'History',
    older: 'Show older games',
    empty: 'You have no game going. The grass is getting long: start one.',
    yourTurn: 'Your turn',
    theirTurn: 'Their turn',
    invitations: 'Invitations',
    // `ago` is "3 hours ago" or "just now".
    stale: '{error}. This is the list as you saw it {ago}.',
  },
  footer: {
    label: 'More',
    rules: 'Rules',
    open: 'Open a saved game',
    docs: 'API docs',
  },
  levels: {
    title: 'How hungry is Bati?',
    fair: 'The computer goose never peeks.',
  },
  start: {
    title: 'New game',
    computer: 'Play the computer',
    invite: 'Invite a friend',
    passAndPlay: 'Pass and play',
  },
  people: {
    label: 'People',
    directory: 'Find players',
    profile: 'My profile',
    link: 'My link',
    leaderboard: 'Leaderboard',
  },
  opponents: {
    record:
      '{draws, plural, =0 {You won {wins, number}, lost {losses, number}} one {You won {wins, number}, lost {losses, number}, drew #} other {You won {wins, number}, lost {losses, number}, drew #}}',
    showAll: 'Show all {count, number}',
    title: 'Opponents',
    blocked: 'Blocked',
    gone: 'Gone',
    unblock: 'Unblock',
    challenge: 'Challenge again',
  },
  scene: {
    label: 'A goose honks at another, who has bitten its lawn.',
    // In a speech bubble with room for six letters.
    honk: 'HONK!',
  },
  lobby: {
    title: 'Lobby',
    purpose: 'The lobby has the games that anyone on this server may join.',
    stranger: 'Who goes there?',
    enter: 'Enter the lobby',
    offer: 'Offer a game',
    joinLabel: 'Join {names}',
    list: 'Open games',
    join: 'Join',
    open: 'Open',
    empty: 'Nobody is waiting for a game. Offer one, and it stays here until somebody joins.',
  },
  moreGames: {
    title: 'More games',
    heading: 'What shall we play?',
    players: '{max, plural, one {{min} to # player} other {{min} to # players}}',
  },
  welcome: {
    hide: 'Hide your lawns.',
    eat: 'Eat theirs.',
    pitch: 'Sea Battle for two geese. Play it in one sitting, or a turn whenever it suits you.',
  },
  clock: {
    none: 'No clock',
    total: 'Total time for each player',
    noTotal: 'No total',
    holidays: 'Holidays pause the clock',
    onTimeout: 'When time runs out',
    claim: 'Others may claim or wait',
    forfeit: 'The late player forfeits',
    timeFor: {
      turn: 'Time for a turn',
      run: 'Time for a whole run',
    },
  },
  seats: {
    you: 'You',
    youAlone: 'You, alone',
    name: 'Name',
    nameOf: 'Name of player {number}',
    seat: 'Seat {number}',
    remove: 'Remove Seat {number}',
    label: 'Seats',
    youAgain: 'You again',
    add: 'Add a player',
    find: 'Find a player',
    choose: 'Choose',
    // Headings in a menu.
    groups: { met: 'Players you have met', listed: 'From the directory' },
    remarks: {
      invite: 'You get a link to send.',
      anyone: 'The game waits in the lobby.',
      player: 'They are asked to accept.',
      me: 'Pass it around.',
    },
    // The items of a menu that has room for 24 letters on a small phone.
    choices: {
      invite: 'Invite a friend',
      anyone: 'Anyone, from the lobby',
      me: 'On this device',
      unknown: 'The chosen opponent',
      computer: 'Computer: {level}',
      challenge: 'Challenge {name}',
    },
  },
} as const;
