/** Why the server or the engine refuses something. */
export const problems = {
  general: 'The server could not make sense of that. Reload the page and try again.',
  // About whatever the player has just typed into a form.
  field: {
    empty: 'Type something that can be seen.',
    controlCodes: 'The text has control codes in it. Type it again by hand.',
    tooLong: 'That is too long: at most {most, plural, one {# character} other {# characters}}.',
    tooOrnate: 'Use fewer emoji or accents.',
    tooMany: 'The list is too long: the limit is {most}.',
    tooHigh: 'A number is too high: the most is {most}.',
    tooLow: 'A number is too low: the least is {least}.',
    notWhole: 'A whole number is needed.',
  },
  game: {
    notYourTurn: 'It is not your turn. Wait for it.',
    over: 'This game is over. Start another one.',
    notStarted: 'This game starts when every seat is taken. Wait for the others to join.',
    begun: 'This game has begun meanwhile. Play on, or resign it.',
    left: 'You have left this game.',
    seatTaken: 'Someone has already taken this seat. Ask for a new invitation.',
    onlyDecline: 'You are challenged to this game, so you can only decline it.',
    onlyCancel: 'You made this game, so you can only cancel it.',
    hintsOff: 'Hints are off in this game. Between people, allow them when creating the game.',
    tooMany:
      'You have {most, plural, one {{most} unfinished game} other {{most} unfinished games}}, which is the limit. End one first.',
  },
  rated: {
    practice: 'A practice game cannot be rated.',
    hints: 'A game with hints cannot be rated. Switch off one or the other.',
    seats: 'Only a game for two can be rated.',
    computer: 'A game against the computer cannot be rated.',
    sharedDevice: 'A game on a shared device cannot be rated.',
  },
  clock: {
    ownTimeUp: 'Your own time has run out. Make your move first.',
    nobodyOverdue: 'Nobody has run out of time. You can claim after their deadline.',
    noneRunning: "No other player's clock is running, so there is no time to give.",
    league: 'In a league, only the organiser can give time.',
    onHoliday: 'You are on holiday already. End it before you start another.',
    noHolidayLeft:
      'A player has {most, plural, one {# day} other {# days}} of holiday in any year, and you have {left} left.',
  },
  // `name` and `id` come in quotation marks.
  opponent: {
    gone: 'There is no player with the id {id}, or not any more.',
    unknown: 'There is no other player with the id {id}.',
    suspended: '{name} cannot take games at present.',
    blocksYou: '{name} is not taking games from you.',
    tooManyGames:
      '{name} has {most, plural, one {{most} unfinished game or challenge} other {{most} unfinished games and challenges}}, which is the limit. Try again later.',
  },
  rematch: {
    tooEarly: 'A rematch comes after the game has ended.',
    playerDeleted: 'A player of this game has deleted their account.',
    severalSeats: 'Another player had several seats, so only they can offer a rematch. Ask them.',
  },
  league: {
    unknown: 'There is no such league, or it is not yours. Check the link.',
    notOrganiser: 'Only the organiser of the league can do that.',
    removed: 'The organiser has removed you from this league. Ask for a new invitation.',
    notAMember: 'That player is not in this league, or not any more.',
    full: 'This league is full: it has {most, plural, one {# place} other {# places}}.',
    started: 'This league has started. Ask the organiser about its next season.',
    notStarted: 'This league has not started yet.',
    over: 'This league is over.',
    notOver: 'The next season comes after this one has ended.',
    tooFew:
      'This league needs {least, plural, one {# player} other {# players}} to start. Share its invitation.',
    tooMany:
      'You are in {most, plural, one {# unfinished league} other {# unfinished leagues}}, which is the limit. Leave one first.',
    stale: 'The league has changed since you saw it. Look again, then decide.',
    gameOver: 'That game has ended, so it needs no more time.',
    roundOver: 'The next round has begun, so this result stands.',
    playerLeft: 'One of the two has left the league, so they cannot play again.',
    tooManyReplays:
      'A league can have {most, plural, one {# replay} other {# replays}}, and this one has had them.',
    nudged: 'You can nudge the players once a day.',
  },
  chat: {
    full: "A game's chat holds {most, plural, one {{most} line} other {{most} lines}}, and this is full.",
    tooFast:
      'That is {most, plural, one {# line} other {# lines}} in a minute. Let the others get a word in.',
  },
  signIn: {
    linkCutShort: 'This link was cut short. Copy all of it, or have it sent again.',
    wrongLink:
      'This sign-in link is wrong or has been replaced. Use the newest. A link from a host works only once.',
    accountGone:
      'This link’s account is not on this server. If the link is right, you or a host have deleted the account.',
    wrongCode: 'This code is wrong, used or over 10 minutes old. Make a new one.',
    otherPlayer: 'Another player has signed in here since. Nothing was changed.',
  },
  friendsOnly: {
    wrongCode: 'This server is for friends only. That is not its code.',
    linkCutShort:
      'This server is for friends only. This link was cut short. Copy all of it, or have it sent again.',
    codeOnly: 'This server is for friends only. Ask its host for the code.',
    notInvited: 'This server is for friends only. Open an unused invitation, or give its code.',
  },
  account: {
    tooManyTokens:
      'You have {most, plural, one {# token} other {# tokens}}, which is the limit. Revoke one first.',
    suspended: 'A host has suspended your account. Your home page says more.',
    noSuchToken: 'You have no token with this id. It may have been revoked.',
    // A receiver is a browser, a chat or a webhook that gets the player's notices.
    tooManyReceivers:
      'You have {most, plural, one {# receiver} other {# receivers}}, which is the limit. Remove one first.',
    noSuchReceiver: 'You have no such receiver. It may have been removed.',
    notAUrl: 'This is not a URL. Paste all of it, from https:// on.',
  },
  // `limit` is one of the sentences in `limits`.
  wait: {
    seconds: '{limit} Try again in {count, plural, one {{count} second} other {{count} seconds}}.',
    minutes: '{limit} Try again in {count, plural, one {{count} minute} other {{count} minutes}}.',
  },
  limits: {
    signUps:
      'At most {most, plural, one {# player} other {# players}} an hour can sign up from one address.',
    codes: 'Too many codes have been tried from this address.',
    leagues: 'A player can make or join {most, plural, one {# league} other {# leagues}} a day.',
    renames: 'A name can be changed {most, plural, one {once} other {# times}} a day.',
    looks: 'A goose or a bot mark can be changed {most, plural, one {once} other {# times}} a day.',
    challenges: 'A player can send {most, plural, one {# challenge} other {# challenges}} an hour.',
    tests: 'You can send {most, plural, one {# test} other {# tests}} an hour.',
    hints: 'You may ask for {most, plural, one {# hint} other {# hints}} a minute.',
    reviews:
      'You may make {most, plural, one {# request} other {# requests}} a minute for reviews that are not yet worked out.',
    callerTransfer: 'One address can download {megabytes} MB of large answers an hour.',
    serverTransfer: 'This server sends {megabytes} MB of large answers an hour.',
  },
  // The page cannot cause these, or has its own words for their codes.
  technical: {
    notAmong:
      '"{field}" {none, select, true {must be empty for these kinds} other {can have only {known}}}.',
    noSuchRoute: 'The API has no such path. {root}/openapi.json lists them.',
    wrongMethod: 'This path takes {methods}.',
    bodyTooLarge: 'The body is larger than the limit of {kilobytes} kB.',
    bodyCutOff: 'The body was cut off. Send the request again.',
    bodyNotJson: 'The body is not valid JSON. Send JSON, such as {example}.',
    bodyNotUtf8: 'The body is not UTF-8 text. Send JSON, such as {example}.',
    bodyTooDeep: 'The body is nested more than {most} levels deep.',
    badCursor: 'The cursor is not one that this server gave. Leave it out.',
    badKey: 'An Idempotency-Key has 1 to {most} characters.',
    keyReused: 'This Idempotency-Key was already used for a different request. Use a new key.',
    noToken: 'Sign in first: send Authorization: Bearer with the token from POST /players.',
    badHeader: 'Write the header as Authorization: Bearer TOKEN.',
    badToken: 'This token is unknown or has been revoked. Sign in again.',
    missingScope:
      'This token lacks {count, plural, one {the scope} other {the scopes}} {missing}. Use a token that has more scopes.',
    wrongOrigin:
      "A cookie works only on this server's own page. Send Authorization: Bearer instead.",
    unavailable:
      'The database is busy or out of reach, and a change may or may not have been saved. Try again in a moment, with the same Idempotency-Key.',
    serverError: 'The server failed. Try again, and if it keeps failing, tell whoever hosts it.',
    noSuchLanguage: 'This server does not have that language. Choose {known}.',
    badPushKeys: "The subscription's keys are damaged. Send it just as the browser gave it.",
    noSuchGame: 'There is no such game, or it is not yours. Check the id or the link.',
    staleGame: 'The game has changed since you read it. Read it again, then decide.',
    notYourSeat: 'Seat {seat} is not yours. You have seat {own}.',
    noSeat: 'Seat {seat} is not yours. You have no seat here.',
    otherKind: 'This is a game of {title}. Post its moves to /moves.',
    unknownKind: 'There is no game {kind}. Choose {known}.',
    badClock:
      '"{field}" runs from {least} seconds to {most} ({days} days), and cannot be {seconds}.',
    challengedTwice: 'Challenge each player once, and not yourself. To share a device, use "me".',
    playerCount: '{title} is for {most} players, you included, not {count}.',
    playerRange: '{title} is for {least} to {most} players, you included, not {count}.',
    noSuchLevel: '{title} has no computer of the level {level}. Choose {known}.',
    noComputer: '{title} has no computer of the level {level}. Invite a person.',
    noHints: '{title} has no hints.',
    noReviews: '{title} has no reviews.',
    noSuchMove: 'The game has {count} moves, so there is no move {move}.',
    seatNotInPlay: 'Seat {seat} is not in play. Choose {seats}.',
    noLevels: '{title} has no computer of the level {level}.',
    stalled: '{count} answers in a row made no move.',
  },
} as const;
