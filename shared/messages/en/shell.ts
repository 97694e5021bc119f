import { titles } from './titles.ts';

/** What any screen may say: the bar, errors, common buttons, times and the games' titles. */
export const shell = {
  product: 'Game of Lawns',
  tabTitle: '{title} · Game of Lawns',
  home: 'Game of Lawns: home',
  account: 'Account',
  signIn: 'Sign in',
  alreadyPlaying: 'Already playing in your browser? <a>Sign in with a code</a>',
  language: 'Language',
  announcements: 'Announcements',
  loading: 'Loading…',
  close: 'Close',
  dismiss: 'Dismiss',
  notNow: 'Not now',
  save: 'Save',
  tryAgain: 'Try again',
  // A badge beside the name of a player whose moves a program makes.
  bot: 'bot',
  kinds: titles,
  // The computer's strength, as a label.
  levels: { easy: 'easy', medium: 'medium', hard: 'hard', expert: 'expert' },
  // What tells two players of one name apart: "Ann (Grey)".
  plumages: {
    white: 'White',
    grey: 'Grey',
    brown: 'Brown',
    blue: 'Blue',
    pink: 'Pink',
    golden: 'Golden',
  },
  // The name of a seat whose player has none.
  geese: {
    white: 'White goose',
    grey: 'Grey goose',
    brown: 'Brown goose',
    blue: 'Blue goose',
    pink: 'Pink goose',
    golden: 'Golden goose',
  },
  time: {
    // `span` is "3 days", in the nominative, and `count` is its number.
    left: '{count, plural, one {{span} left} other {{span} left}}',
    underAMinuteLeft: 'under a minute left',
    up: 'time is up',
    justNow: 'just now',
  },
  link: {
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'Copy it by hand',
    share: 'Share',
    showCode: 'Show QR code',
    scan: 'Scan with a phone',
    asCode: '{label}, as a QR code',
  },
  name: {
    label: 'Your name',
    example: 'Greylag',
    hostCode: 'Sign-up code',
    missing: 'Type a name.',
    tooLong:
      'A name has at most {most, plural, one {# character} other {# characters}}, and this one has {length}.',
  },
  accountGone: 'Your account is no longer on this server. You or a host may have deleted it.',
  otherTab: {
    signedIn: 'Another tab has signed this browser in as <slot>{name}</slot>.',
    signedOut: 'This browser has been signed out since you opened this tab.',
    notDone: 'What you last asked for was not done.',
  },
  notFound: {
    title: 'Page not found',
    advice:
      'A wild-goose chase: there is nothing at this address. Check that you have the whole link.',
  },
  myGames: 'Go to my games',
  wereYouInvited: 'Were you invited? Then the end of your link is missing: ask for it again.',
  errors: {
    cookiesBlocked: {
      title: 'Cookies are blocked',
      advice:
        'This browser blocks cookies, and the game needs one to know who you are. Allow cookies for this site, or open it in another browser.',
    },
    linkCutShort: {
      title: 'This link was cut short',
      advice: 'The end of this link is missing. Copy the whole of it, or have it sent again.',
    },
    noConnection: {
      title: 'No connection',
      advice: 'The server cannot be reached. Check your connection and try again.',
    },
    pageNotLoaded: {
      title: 'The page could not be loaded',
      advice: 'Check your connection and try again. Your games are safe on the server.',
    },
    partNotLoaded: {
      title: 'Not loaded',
      advice: 'Part of the page could not be loaded. Check your connection.',
    },
    notDownloaded: {
      title: 'Not downloaded',
      advice: 'This game is not on this device yet. Try again with a connection.',
    },
    signedOut: {
      title: 'You are signed out',
      advice: 'This browser is not signed in. If you have an account, use your sign-in link.',
    },
    noSuchGame: {
      title: 'Game not found',
      advice: 'There is no such game, or it is not yours. Check that you have the whole link.',
    },
    noSuchLeague: {
      title: 'League not found',
      advice: 'There is no such league, or this link no longer opens it. Ask its organiser.',
    },
    staleGame: {
      title: 'The game has changed',
      advice: 'The game changed meanwhile, so nothing was done. Look again, then decide.',
    },
    server: {
      title: 'Server error',
      advice: 'The server is in trouble, through no fault of yours. Try again in a moment.',
    },
    nameNeeded: {
      title: 'Name needed',
      advice: 'The server needs a name for you. Type one, and try again.',
    },
    alreadySignedIn: {
      title: 'Already signed in',
      advice: 'This browser is signed in as {name}. Try again to go on as them.',
    },
    refused: {
      title: 'That did not work',
      advice: 'The server did not take the request (HTTP {status}). Try again in a moment.',
    },
  },
} as const;

/** The ways onto another device, which both the account and a newcomer's first game offer. */
export const devices = {
  code: {
    show: 'Show a code',
    makeNew: 'Make a new code',
    label: 'Your code',
    toScan: 'Your code, to scan',
    howToUse: 'Scan it, or open <b>{address}</b> on the other device and type:',
    worksOnce: 'It works once: {timeLeft}.',
    runOut: 'That code has run out.',
  },
  link: {
    about:
      'There is no password. Your sign-in link opens your games on any device, even after this browser has forgotten you. Send it to yourself and to nobody else.',
    make: 'Make my sign-in link',
    replaces: 'A new link replaces any that you made before.',
    label: 'Your sign-in link',
    shareText: 'My Game of Lawns sign-in link',
  },
  rename: { title: 'Rename', newName: 'New name' },
  // What a token or a receiver is called until its owner names it: "Chrome on Linux".
  names: {
    browserOn: '{browser} on {system}',
    browser: 'Browser',
    script: 'Script',
    webhook: 'Webhook',
  },
} as const;
