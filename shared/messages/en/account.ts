/** The screens for signing in, the account and tokens. */
export const account = {
  renameDelay: 'Your opponents see it within a minute.',
  signIn: {
    replaces:
      'Signing in as another player signs <b>{name}</b> out of this browser. <a>Save their sign-in link</a> first.',
    title: 'Welcome back',
    gameLink: 'That link leads to a game. A sign-in link has /sign-in in it.',
    opened: 'This link opens your games in this browser. Use it only if it is your own.',
    ask: 'Type a code from your other device, or paste the link that you sent yourself.',
    field: 'Sign-in link or code',
    where: 'Codes and links are under Account, wherever you are signed in.',
    lost: 'Lost your way in, or has the address changed? Whoever runs this server can send you a new sign-in link.',
  },
  sections: {
    notices: 'Notices',
    device: 'Play on another device',
    link: 'Keep a way back in',
    holiday: 'Holiday',
    blocked: 'Blocked players',
    scripts: 'Scripts and browsers',
    data: 'Your data',
  },
  tokens: {
    purpose: 'Let a script play as you, and see where you are signed in.',
    title: 'Tokens',
    copyNow: 'Copy it now: it is shown only once',
    secret: 'Token',
    example: 'Try it',
    meaning: 'A token lets a script play as you. The <a>API docs</a> say how.',
    name: 'Name of a new token',
    placeholder: 'cron bot',
    create: 'Create',
    // What a token may do. The page shows the API's name for each beside it.
    scopes: {
      legend: 'What it may do',
      read: 'See your games',
      play: 'Play and chat',
      account: 'Manage your account',
      none: 'Choose at least one.',
    },
    list: 'Tokens and browsers',
    holders: {
      current: 'This browser, {ago}',
      browser: 'A browser, {ago}',
      script: 'A script, {ago}',
    },
    revoke: {
      question: 'Revoke {name}?',
      button: 'Revoke',
      consequence: 'Whatever uses it is shut out at once.',
      no: 'Keep it',
    },
  },
  data: {
    contents: 'Your account and every game, with its moves and chat, as you may see them.',
    download: 'Download my data',
    gathering: 'Gathering your games…',
  },
  blocks: {
    blocked: 'Blocked',
    meaning:
      'A blocked player cannot challenge you or join your open games, and you do not see their chat.',
    nobody: 'You have blocked nobody.',
    others: 'Block someone you have played',
    block: {
      button: 'Block',
      label: 'Block {name}',
    },
    unblock: {
      button: 'Unblock',
      label: 'Unblock {name}',
    },
  },
  deletion: {
    consequence:
      '<b>{name}</b> is signed out everywhere and resigns every unfinished game. Opponents keep their games, without your name and chat.',
    button: 'Delete my account',
    question: 'Delete your account?',
    sure: 'I know that this is for good',
    no: 'Keep it',
    yes: 'Delete',
    done: 'Your account is deleted.',
  },
  holiday: {
    until:
      'You are on holiday until <b>{time}</b>. If you come back early, you keep the days that have not begun.',
    daysLeft:
      '{count, plural, one {You have <b># day</b> to take.} other {You have <b># days</b> to take.}}',
    meaning:
      'Your clocks of a day or more pause, and keep the time that they had left. Leagues, and games that forbid holidays, go on without you.',
    days: 'Days away',
    go: 'Go on holiday',
    comeBack: 'Come back now',
  },
  signOut: {
    button: 'Sign out',
    question: 'Sign out?',
    consequence:
      'Without a passkey, your sign-in link or another signed-in device, you cannot get back to your games.',
    no: 'Stay',
  },
} as const;

/** Choosing where notices go. */
export const receivers = {
  list: 'Where your notices go',
  elsewhere: 'Notices can also go to Discord, Slack or ntfy: see <a>Account</a>.',
  suspended: 'While you are suspended, you cannot set up or change notices.',
  add: {
    title: 'Add a chat or webhook',
    service: 'Send to',
    guess: 'Tell from the URL',
    url: 'Webhook URL',
    ntfyLimit:
      'ntfy.sh limits how much it takes from this server’s address, so notices may come late or never. Add a second way to hear of your turns too.',
    name: 'Name, if you like',
    placeholder: 'Family chat',
    button: 'Add',
    secret: 'Signing secret',
    secretUse: 'Your server checks each notice’s signature with this secret.',
    done: 'Done',
    help: {
      discord: 'In a channel’s settings, open Integrations, make a webhook and copy its URL.',
      slack: 'Add an incoming webhook to a channel, and copy its URL.',
      ntfy: 'Subscribe in the ntfy app to a topic that nobody can guess, and give its URL.',
      webhook: 'For a server of your own. Each notice is signed, as Standard Webhooks describes.',
      any: 'Discord, Slack, ntfy, or a server of your own.',
    },
    services: {
      discord: 'Discord',
      slack: 'Slack',
      ntfy: 'ntfy',
      webhook: 'Signed JSON',
    },
  },
  remove: {
    question: 'Remove {name}?',
    button: 'Remove',
    consequence: 'It gets no more notices. You can add it again later.',
    no: 'Keep it',
  },
  choose: {
    title: 'Choose notices',
    some: 'Gets {count} of the {most} kinds of notice.',
    types: {
      turn: 'It is your turn',
      joined: 'A player joins your game',
      challenge: 'You are challenged',
      reminder: 'Your time is running out',
      overdue: 'Another player’s time is up',
      chat: 'There is chat to read',
      ended: 'A game is over',
      league: 'News of your leagues',
    },
  },
  // `ago` is such as "3 days ago", and `reason` is a sentence.
  row: {
    delivered: 'The test was delivered.',
    testFailed: 'The test failed. {reason}',
    added: 'added {ago}',
    failedSince: 'First failed {ago}. {reason}',
    switchOn: 'Switch on',
    switchOff: 'Switch off',
    off: 'Switched off',
    failing: 'Failing',
    thisDevice: 'This device',
    test: 'Send a test',
  },
  device: {
    on: 'This device gets your notices.',
    purpose:
      'Hear of your turn, a challenge, chat, a clock that runs low or a win that you can claim, even with this page closed.',
    button: 'Notify this device',
    plainHttp: 'A browser shows notices only from an https:// address, and this server has none.',
    denied:
      'Notices are blocked in this browser. Allow them in its settings for this site, and return.',
    failures: {
      'not-allowed': 'The browser was not allowed to show notices. Try again, and choose Allow.',
      'no-service':
        'This browser could not reach its push service. A private window never can: try a usual one.',
    },
    // Steps in order. Use Safari’s own words for its buttons. The slot is the Share icon.
    apple: {
      why: 'An iPhone or iPad shows notices only from a page on its Home Screen.',
      open: 'Open <b>{host}</b> in Safari, if you are in a chat app.',
      add: 'Tap <slot></slot> <b>Share</b>, then <b>Add to Home Screen</b>.',
      signIn: 'Open <b>Lawns</b> from there. If it asks, sign in with a code from here.',
      switchOn: 'Switch notices on under <b>Account</b>.',
    },
    otherBrowser: {
      why: 'This browser cannot show notices. A chat app’s own browser seldom can.',
      switchOn:
        'Switch notices on under <b>Account</b>. The browser’s menu can add it to your Home Screen.',
      open: 'Open <b>{host}</b> in your usual browser.',
      signIn: 'Sign in there with a code from here.',
    },
  },
} as const;
