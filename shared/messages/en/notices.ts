/**
 * What push and chat notices say. `game` is a game's title, and `opponents` a list of names, which
 * is empty when `alone` is true. A sentence from `timeLeft` may follow a body.
 */
export const notices = {
  deletedPlayer: 'A departed goose',
  titles: {
    test: 'Honk!',
    turn: 'Your turn',
    reminder: 'Time is running out',
    joined: 'A player has joined',
    challenge: 'A challenge',
    overdue: 'Their time is up',
    chat: 'New chat',
    won: 'You won',
    lost: 'You lost',
    drawn: 'A draw',
    ended: 'Game over',
    cancelled: 'Game cancelled',
    declined: 'Challenge declined',
  },
  test: 'This is a test. Game of Lawns can reach you here.',
  bodies: {
    turn: '{alone, select, true {It is your move in {game}.} other {It is your move in {game} with {opponents}.}}',
    reminder:
      '{alone, select, true {It is still your move in {game}.} other {It is still your move in {game} with {opponents}.}}',
    joined:
      '{alone, select, true {You are now playing {game}.} other {You are now playing {game} with {opponents}.}}',
    challenge:
      '{alone, select, true {You are challenged to play {game}.} other {You are challenged to play {game} with {opponents}.}}',
    overdue:
      '{alone, select, true {Another player has run out of time in {game}.} other {Another player has run out of time in {game} with {opponents}.}} You can claim, or give them more time.',
    chat: '{alone, select, true {There is something to read in {game}.} other {There is something to read in {game} with {opponents}.}}',
    ended: '{alone, select, true {{game} is over.} other {{game} with {opponents} is over.}}',
    declined:
      '{alone, select, true {The challenge to {game} was declined.} other {The challenge to {game} with {opponents} was declined.}}',
    lapsed:
      '{alone, select, true {{game} never began, because a seat stayed empty.} other {{game} with {opponents} never began, because a seat stayed empty.}}',
    timeout:
      '{alone, select, true {Time ran out in {game}.} other {Time ran out in {game} with {opponents}.}} Nobody wins or loses.',
    abandoned:
      '{alone, select, true {Nobody has moved in {game} for months.} other {Nobody has moved in {game} with {opponents} for months.}} Nobody wins or loses.',
    cancelled:
      '{alone, select, true {{game} was called off.} other {{game} with {opponents} was called off.}} Nobody wins or loses.',
  },
  timeLeft: {
    days: 'You have about {count, plural, one {# day} other {# days}} left.',
    hours: 'You have about {count, plural, one {# hour} other {# hours}} left.',
    minutes: 'You have {count, plural, one {# minute} other {# minutes}} left.',
    lastMinute: 'You have a minute left at most.',
    none: 'Your time is up.',
  },
} as const;

/** What became of a notice that was sent to a receiver: a browser, a chat or a webhook. */
export const deliveries = {
  delivered: 'Delivered.',
  noAnswerYet: 'The test has had no answer yet.',
  // `status` is an HTTP status, such as 404.
  answered: 'The receiver answered {status}.',
  gone: 'The receiver answered {status}: it no longer exists.',
  redirected: 'The receiver answered {status}, a redirect. Add the final address instead.',
  tooSlow: 'The receiver did not answer in time.',
  unknownHost: "The receiver's host name is unknown.",
  // `code` is the system's name for the fault, such as ECONNREFUSED.
  insecure: 'The secure connection failed ({code}).',
  unreachable: 'The receiver could not be reached ({code}).',
  failed: 'The receiver could not be reached (no reason given).',
  httpsOnly: 'The address must begin with https://.',
  publicOnly:
    'The address must be on the public internet, and this one is private, local or reserved.',
} as const;
