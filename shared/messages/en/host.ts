// A host is a player who looks after the server.

/** Why the server refuses a host or a report. `name` comes in quotation marks. */
export const hostProblems = {
  general: 'The server could not make sense of that. Reload the page and try again.',
  notHost: 'Only a host of this server can do that.',
  badLink: 'This link is wrong, used, replaced or over a week old.',
  isHost: '{name} is a host. Only the command “lawns admin” can do this to a host.',
  ownGame: 'You cannot void a game of your own. Ask another host.',
  lastHost:
    'You are the only host of this server. Before you go, pass the role on or give it up, with the command “lawns admin hosts”.',
  shortCode:
    'A code needs at least {least, plural, one {# character} other {# characters}}. Spaces do not count.',
  noSuchReport: 'This report is closed already.',
  noSuchLine: 'This chat has no such line by another player.',
  reportLimit: 'You can make {most, plural, one {# report} other {# reports}} a day.',
  technical: {
    suspended: '{name} is suspended. End the suspension first.',
  },
} as const;

/** What hosts have done, as its player and the hosts' log show it. */
export const hostActs = {
  title: 'What hosts have done',
  types: {
    suspend: 'Account suspended',
    restore: 'Suspension ended',
    rename: 'Name changed',
    'rename-league': 'League renamed',
    remove: 'Account deleted',
    'sign-in-link': 'Sign-in link made',
    void: 'Game voided',
    'close-report': 'Report closed',
    'sign-up': 'Sign-up code changed',
    'add-host': 'Made a host',
    'drop-host': 'No longer a host',
  },
  renamed: 'From {oldName} to {newName}',
  reason: 'Reason: {reason}',
  byHost: 'By {name}, {ago}',
  byOwner: 'By the server’s owner, {ago}',
  sharedGames:
    'The host had {count, plural, one {# unfinished game} other {# unfinished games}} with this player.',
  linkWarning:
    'Whoever opens that link is signed in as you. If you did not ask for it, make a new link in your account, and check its <a>devices</a>, passkeys and notices.',
  unconfirmed: 'Its request failed, so it may not have worked.',
  openGame: 'Open the game',
  seen: 'Got it',
  more: 'Show more',
  none: 'Nothing yet.',
  suspended: {
    title: 'Your account is suspended',
    meaning:
      'You cannot play or chat until a host ends the suspension. You can still look at your games, and download or delete your data in <a>your account</a>.',
  },
  page: 'Host’s page',
  reportsWait: 'Reports are waiting for a host',
} as const;

/** The host's page. */
export const hosting = {
  sections: { label: 'Sections', overview: 'Overview', players: 'Players', log: 'Log' },
  cancel: 'Cancel',
  claim: {
    title: 'Become the host',
    meaning:
      'A host keeps order on this server, and helps players who are locked out. This link works once.',
    as: 'It will make <b>{name}</b> a host.',
    button: 'Become a host',
  },
  closed: {
    title: 'For hosts only',
    advice:
      'If this is your server, the command “lawns admin host-link” makes a link that lets you in.',
  },
  reports: {
    title: 'Reports',
    none: 'No report is open.',
    name: 'The name of <a>{name}</a>',
    chat: 'A chat line by <a>{name}</a>',
    by: 'Reported by {name}, {ago}',
    close: 'Close the report',
  },
  server: {
    title: 'Server',
    players: 'Players',
    games: 'Unfinished games',
    version: 'Version',
    // A count that stopped at this number.
    over: 'Over {count}',
    healthy: 'The worker is sending notices and keeping time.',
    stopped: 'Notices and deadlines are waiting for the worker, which last ran {ago}.',
    neverRan: 'The worker has not run yet. Notices and deadlines wait for it.',
    late: '{count, plural, one {# task is} other {# tasks are}} over ten minutes late. The server’s log says why.',
    stillLooking: 'Older accounts are still being added to the list of players.',
  },
  signUp: {
    title: 'Signing up',
    needs: {
      nothing: 'Anyone who knows the address can sign up.',
      'code-or-invitation': 'A newcomer needs the code or an invitation.',
      code: 'A newcomer needs the code, even with an invitation.',
    },
    change: 'Set a new code',
    meaning:
      'The old code stops working, and players stay signed in. Note the new one, since it is not shown again.',
    code: 'New code',
    invitations: 'An invitation will do instead',
    saved: 'The new code works now.',
    reset: 'Drop this code',
    resetMeaning:
      'The server’s own settings decide again. If they have no code, anyone can sign up.',
  },
  players: {
    search: 'Name or id',
    show: 'Show',
    only: { all: 'Everyone', suspended: 'Suspended', hosts: 'Hosts' },
    none: 'No such player.',
    host: 'Host',
    suspended: 'Suspended',
    since: 'Signed up {ago}',
    isHost: 'Only the command “lawns admin” can change a host’s account.',
    games: 'Games',
    noGames: 'No games yet.',
  },
  reason: 'Reason, for the player to read (optional)',
  suspend: {
    button: 'Suspend',
    question: 'Suspend {name}?',
    meaning:
      'They give up their unfinished games and leave their leagues, for good. They cannot play or chat until you end the suspension.',
  },
  restore: 'End the suspension',
  rename: {
    button: 'Rename',
    question: 'Rename {name}?',
    meaning: 'They are told, and can choose another name themselves.',
    name: 'New name',
  },
  link: {
    button: 'Make a sign-in link',
    question: 'A sign-in link for {name}',
    meaning:
      'Whoever opens it is signed in as this player, and sees their hidden moves and their chat. So send it to them alone. They are told, and it is in the log.',
    made: 'This sign-in link works once, within three days.',
    label: 'Sign-in link',
    shareText: 'Your way back into Game of Lawns',
  },
  remove: {
    button: 'Delete the account',
    question: 'Delete {name}?',
    meaning:
      'This cannot be undone. Their opponents keep their games. To stop them from signing up again, set a new sign-up code, and rule out invitations there.',
    sure: 'Yes, delete it for good',
  },
  void: {
    button: 'Void',
    question: 'Void this game?',
    meaning: 'It will count for nobody, and ends if it has not. This cannot be undone.',
  },
} as const;
