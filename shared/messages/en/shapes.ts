/** Shapes: its field, log, refusals and set-up form. A run is one player's way through the levels. */
export const shapes = {
  headline: 'Which one is new?',
  // Nest the choices if the size and the colour must agree with the shape.
  figure:
    '{size, select, large {large} medium {medium} other {small}} {colour, select, blue {blue} yellow {yellow} red {red} green {green} purple {purple} orange {orange} teal {teal} other {pink}} {shape, select, ellipse {ellipse} rectangle {rectangle} triangle {triangle} star {star} diamond {diamond} other {cross}}',
  field: {
    label: '{you, select, true {Your field} other {{name}’s field}}',
    // For screen readers. `slot` is a name such as B3.
    empty: '{slot}: empty',
    filled:
      '{slot}: {figure}{mark, select, right {, the newest} wrong {, the wrong pick} ruledOut {, ruled out} other {}}',
    waiting: 'The first figure appears when every seat is taken.',
    inReview: 'Choose a player under “As seen by” to follow their run.',
    hidden: 'The fields stay hidden until every run has ended.',
    level: 'Level {level}',
    freshStart: 'An empty field, and a fresh start.',
  },
  progress: {
    level: 'Level {level} of {levels}',
    picks: 'Right picks on this level',
    score: 'Score',
    hint: 'Hint',
    // After "Hint". Only screen readers get the words in the slot.
    hintsLeft: '{count} <slot>left</slot>',
    newBest: 'A personal best!',
    best: 'Your best: {score}',
    difficulty: 'Difficulty: {difficulty}',
  },
  // A list of the players, each with a word or two on how they stand.
  players: {
    label: 'Players',
    player: '{you, select, true {You} other {{name}}}',
    seat: 'Seat {number}',
    ready: 'ready',
    empty: 'empty',
    left: 'left',
    points: '{count, plural, one {# point} other {# points}}',
    finished: 'finished',
    playing: 'playing',
  },
  log: {
    picked:
      '{you, select, true {Right! {score, plural, one {# point} other {# points}} so far.} other {{name} picked the right one, and has {score, plural, one {# point} other {# points}}.}}',
    hinted: '{you, select, true {You} other {{name}}} took a hint, so this pick scores no point.',
    missed:
      '{you, select, true {Not that one. The newest was at {newest}.} other {{name} picked {slot}, but the newest was at {newest}.}}',
    cleared: 'Level {level} cleared.',
    finished: '{you, select, true {Your run} other {{name}’s run}} has ended.',
  },
  ending: {
    allCleared: 'Every level cleared, for {score, plural, one {# point} other {# points}}.',
    wrongPick:
      'A wrong pick on level {level}, after {score, plural, one {# point} other {# points}}.',
    won: '{you, select, true {You} other {{name}}} scored {score, plural, one {# point} other {# points}}.',
    // `names` lists the winners other than the reader, and `others` counts them.
    shared:
      '{you, select, true {You{others, plural, =1 { and} other {,}} {names}} other {{names}}} share the win with {score, plural, one {# point} other {# points}}.',
  },
  refusals: {
    oneSeat: 'Everyone sees the same figures, so take only one seat of Shapes.',
    runEnded: 'Your run has ended. Wait for the others.',
    // `number` and `slot` name the same slot: 6 and B2.
    emptySlot: 'Slot {number} ({slot}) is empty. Pick a figure.',
    ruledOut: 'Your hint ruled out slot {number} ({slot}). Pick one that it left.',
    hadHint: 'You have had a hint for this pick already.',
    noHints: 'You have no hints left. Pick a figure.',
    oneFigure: 'There is only one figure. Pick it.',
  },
  // The form gives these a capital letter.
  difficulties: { easy: 'easy', medium: 'medium', hard: 'hard', custom: 'custom' },
  setUp: {
    difficulty: 'Difficulty',
    best: 'Best: {score} of {perfect}',
    custom: 'Custom',
    ownNumbers: 'Your own numbers',
    numbers:
      '{shapes, plural, one {#\u00a0shape} other {#\u00a0shapes}}, {colours, plural, one {#\u00a0colour} other {#\u00a0colours}}, {sizes, plural, one {#\u00a0size} other {#\u00a0sizes}}, {levels, plural, one {#\u00a0level} other {#\u00a0levels}}, {hints, plural, one {#\u00a0hint} other {#\u00a0hints}}',
    dials: {
      shapes: 'Shapes',
      colours: 'Colours',
      sizes: 'Sizes',
      levels: 'Levels',
      hints: 'Hints',
    },
    name: 'Name it, to use it again',
    optional: 'Optional',
  },
} as const;

export const shapesRules = {
  pick: '<b>Pick the newest figure,</b> for a point. The field goes blank, and comes back with one more.',
  wrongPick: '<b>One wrong pick</b> ends your run, and shows you the right one.',
  hint: '<b>A hint</b> leaves at most three figures to choose from. That pick scores no point.',
  levels:
    '<b>Levels</b> start on an empty field, and end at 6 figures, then 8, then 10 and so on. Alone, clear the last to win.',
  friends:
    '<b>With friends,</b> everyone gets the same figures and plays when they like. You see their scores once your own run has ended. The highest wins, and a tie is shared.',
  keyboard: 'On a keyboard: the arrows move, Enter picks, and H takes a hint.',
} as const;
