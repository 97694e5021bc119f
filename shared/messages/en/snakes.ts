/** Snakes and Ladders: its board, log, refusals and set-up form. `from` and `to` are squares. */
export const snakes = {
  bonusGo: '{you, select, true {Your} other {{name}’s}} bonus go',
  moves: { throw: 'Throw', throwForMe: 'Throw for me', stop: 'Stop throwing for me' },
  board: {
    label: 'The board. House rules lists its snakes and ladders.',
    // Drawn where the pieces wait. Room is tight.
    start: 'Start',
    latest: 'Latest events',
    // `dice` lists what the `count` dice showed.
    lastThrow: 'Last throw: {count, plural, =0 {none} one {{dice}} other {{dice}}}',
    yourLastThrow: 'Your last throw: {count, plural, =0 {none} one {{dice}} other {{dice}}}',
  },
  players: {
    label: 'Players',
    player: '{you, select, true {You} other {{name}}}',
    empty: 'Empty seat',
    left: 'left',
    // After a name. Only screen readers get the words in the slot.
    on: '<slot>on</slot> {square}',
  },
  sharedDevice: {
    open: 'Throw for me…',
    question:
      'Whose throws are made for them? If everybody’s are, the game plays itself to the end.',
    tryAgain: 'Try again',
    save: 'Save',
  },
  houseRules: {
    title: 'House rules',
    oneDie: 'One die',
    twoDice: 'Two dice',
    sixToStart: 'A six is needed to start',
    againAfterSix: 'Throw again after a six',
    againAfterDouble: 'Throw again after a double',
    finishes: {
      reach: 'Reach 100 or go past it',
      stay: 'Exact throw, or stay put',
      bounce: 'Exact throw, or bounce back',
    },
    // `jumps` lists one `jump` for each.
    ladders: '<b>Ladders:</b> {count, plural, =0 {none} one {{jumps}} other {{jumps}}}.',
    snakes: '<b>Snakes:</b> {count, plural, =0 {none} one {{jumps}} other {{jumps}}}.',
    jump: '{from} to {to}',
    // `turns` always has one decimal place.
    meanTurns: 'With these rules, one player needs <b>{turns} turns</b> on average.',
  },
  log: {
    began: '{you, select, true {You} other {{name}}} got the first throw.',
    // `dice` lists one or two numbers.
    threw: {
      walked: '{you, select, true {You} other {{name}}} threw {dice}, and walked to {to}.',
      bounced: '{you, select, true {You} other {{name}}} threw {dice}, and bounced back to {to}.',
      'needs-six':
        '{you, select, true {You} other {{name}}} threw {dice}, but needed a six to start.',
      'too-high':
        '{you, select, true {You} other {{name}}} threw {dice}, too many to finish from {to}.',
    },
    // `threw` is one of the sentences above.
    again: '{threw} Another go!',
    climbed: '{you, select, true {You} other {{name}}} climbed a ladder from {from} to {to}.',
    slid: '{you, select, true {You} other {{name}}} slid down a snake from {from} to {to}.',
  },
  // Listed after "Since you last looked:".
  recap: '{you, select, true {you} other {{name}}} got to {to}',
  ending: '{you, select, true {You} other {{name}}} reached 100.',
  setUp: {
    dice: 'Dice',
    finish: 'Finish',
    board: 'Board',
    usual: 'The usual one',
    own: 'My own',
    jumps: 'Snakes and ladders',
    // A board is read in English only, so keep the examples as they are, or give only 5-7.
    help: 'Where each starts and ends, as in 5-7 or 12 to 9.',
    picture: 'Your board',
  },
  // `jump` and `other` read "5 → 7". `text` is what the player typed, in quotation marks.
  refusals: {
    deadEnd:
      'A piece on square {square} could never finish. Change the board, the dice or the finish.',
    tooLong:
      'One player would need {turns, number, ::.0 group-off} turns on average, and the most allowed is {most}. Take away some snakes.',
    farTooLong:
      'One player would need over a million turns on average, and the most allowed is {most}. Take away some snakes.',
    badStart: '{jump} must start on a square from 1 to 99.',
    badEnd: '{jump} must end on a square from 1 to 100.',
    goesNowhere: '{jump} must end on another square than it starts on.',
    sameStart: '{jump} starts on the same square as {other}. Keep only one.',
    longText: 'A board is written in at most {most} characters.',
    backwards:
      '{jump} is listed as a {kind, select, ladder {ladder} other {snake}}, but goes the other way. Write where it starts first.',
    // Keep "from" and "to" in English.
    badHeader:
      '{text} does not say where the jumps start and end. Head the two columns "from" and "to".',
    badRow: '{text} does not fit the header above it. Write one square in each of its two columns.',
    notAJump: '{text} is not a snake or a ladder. Write two squares, as in 5-7.',
  },
} as const;

export const snakesRules = {
  throw: '<b>Throw</b> in turn, and walk that many squares. Geese share squares happily.',
  climb: '<b>Climb</b> a ladder if you land at its foot.',
  slide:
    '<b>Slide</b> down a snake if you land on its head. A throw takes one snake or ladder at most.',
  win: '<b>Win</b> by reaching 100 first.',
  houseRules:
    '<b>House rules</b> can add a second die, a six to start, a bonus go, an exact finish or another board. A game lists its own below the board.',
  throwForMe:
    '<b>Throw for me</b> makes your throws as soon as they are due, even while you are away.',
} as const;
