/** The screens that open a saved game and review one. `move` is a move’s number or its name. */
export const review = {
  unknownKind: 'This page cannot show a game of {title}.',
  notOver: 'This game is still being played. Its review comes at the end.',
  title: 'Review',
  none: 'No review',
  goToGame: 'Go to the game',
  backToGame: 'Back to the game',
  failed: 'The moves could not be judged. {advice}',
  spectator: 'A spectator',
  download: 'Download',
  // Before a menu of names, where room is tight.
  viewer: 'As seen by',
  link: {
    shared: 'Look at move {move} of this game.',
    button: 'Link to this move',
    playersOnly: 'Only somebody who played this game can make a link to it.',
    shows:
      'Anybody who has the link can see this whole game without signing in: the players’ names, every move, and all that was hidden during play. It never shows the chat.',
    make: 'Make the link',
    howToClose: '“Close the watch link”, in the game’s menu, stops it from working.',
    title: 'Link to move {move}',
    fromFile:
      'This game was opened from a file, so it has no address. Send the file instead: it opens at {address}, where the slider leads to move {move}.',
  },
  mistakes: {
    heading: '{you, select, true {Your biggest mistakes:} other {{name}’s biggest mistakes:}}',
    move: 'Move {move}',
    label: 'Mistakes that mattered',
    none: 'none',
  },
  chart: {
    label: 'Chart of the chance to win',
    working: 'Bati is going over the game…',
    legend: 'Chance to win:',
  },
  playOn: {
    // Above a choice of names.
    seat: 'Take the seat of',
    level: 'The computer’s level',
    practice: 'This starts a practice game, which counts in nobody’s record.',
    start: 'Play on',
    title: 'Play on from move {move}',
    button: 'Play on from here',
  },
  story: {
    better: 'Better: {move}.',
    chance:
      '{you, select, true {Your chance to win: {chance}.} other {{name}’s chance to win: {chance}.}}',
    label: 'This move',
    best: 'No move was much better.',
  },
  file: {
    refused: '{file}: {reason}',
    savedOf: 'A saved game of {title}',
    summary: '{count, plural, one {{names}, after # move.} other {{names}, after # moves.}}',
    title: 'Open a game',
    purpose: 'Replay a game that you downloaded, or carry on one that you saved, from any server.',
    choose: 'Choose a file',
    drop: 'Or drop it anywhere on this page.',
    saved: 'A saved game',
    replay: 'Replay it',
    another: 'Open another file',
  },
  slider: {
    position: 'Move {move} of {last}',
    label: 'Move',
    previous: 'Previous move',
    next: 'Next move',
  },
  moves: {
    better: 'Better: {move}',
    label: 'Moves',
    begins: 'The game begins.',
    secret: '{you, select, true {You moved in secret.} other {{name} moved in secret.}}',
    endedTurn: '{you, select, true {You ended the turn.} other {{name} ended the turn.}}',
    named: '{you, select, true {You made a move: {move}.} other {{name} made a move: {move}.}}',
    unnamed: '{you, select, true {You moved.} other {{name} moved.}}',
  },
} as const;
