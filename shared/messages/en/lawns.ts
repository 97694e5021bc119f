/** Lawns: its board and log. `you` is true where `name` is the reader’s own. */
export const lawns = {
  cannotSave: 'A game can be saved once both yards are ready.',
  allEaten:
    '{you, select, true {{count, plural, =1 {You ate the only lawn.} =2 {You ate both lawns.} =10 {You ate all ten lawns.} one {You ate all # lawns.} other {You ate all # lawns.}}} other {{count, plural, =1 {{name} ate the only lawn.} =2 {{name} ate both lawns.} =10 {{name} ate all ten lawns.} one {{name} ate all # lawns.} other {{name} ate all # lawns.}}}}',
  yard: '{you, select, true {Your yard} other {{name}’s yard}}',
  clear: 'Clear',
  // Room is tight, so the words in the slot are only for screen readers.
  left: '{count, plural, one {# <slot>lawn</slot> left} other {# <slot>lawns</slot> left}}',
  // The answers to a shot. Use the language’s own Sea Battle words.
  results: {
    missed: 'Missed',
    bite: 'Bite',
    ate: 'Ate',
  },
  // The same, called out over a cell.
  splashes: {
    missed: 'Missed',
    bite: 'Bite!',
    ate: 'Ate!',
  },
  log: {
    placed:
      '{you, select, true {{count, plural, =10 {You placed ten lawns.} one {You placed # lawn.} other {You placed # lawns.}}} other {{count, plural, =10 {{name} placed ten lawns.} one {{name} placed # lawn.} other {{name} placed # lawns.}}}}',
    began: '{you, select, true {You got the first shot.} other {{name} got the first shot.}}',
    shot: '{you, select, true {You fired at {cell}: {result}.} other {{name} fired at {cell}: {result}.}}',
    plannedShot:
      '{you, select, true {Your plan fired at {cell}: {result}.} other {{name}’s plan fired at {cell}: {result}.}}',
    laid: '{you, select, true {Your layout became final.} other {{name}’s layout became final.}}',
  },
  placing: {
    headline: 'Place your lawns',
    // The name of this move, after a colon.
    move: 'placing',
    yard: 'Your yard',
    shuffle: 'Shuffle',
    turn: 'Turn',
    layouts: 'My layouts',
    saved: 'Lawns saved',
    save: 'Save changes',
    ready: 'Ready',
    keys: 'By keyboard: <slot>Enter</slot> picks a lawn up and puts it down, the arrows carry it, and <slot>R</slot> turns it.',
    tray: 'Lawns to place',
    // `length` is in cells.
    inTray: 'Lawn of {length, number}, {count, number} to place',
    // `one` and `other` are lawns, such as A1-D1.
    touch: '{one} and {other} touch, at {cells}.',
    overlap: '{one} and {other} overlap, at {cells}.',
    pickedUp: 'Lawn picked up.',
    putDown: 'Lawn put on {cells}.',
    turned: 'Lawn turned to {cells}.',
    advice: {
      saved: 'Saved. You may move them until both of you are ready.',
      unsaved: 'Not saved yet. Save before your opponent is ready.',
      holding: 'Tap it again to turn it, or tap where it should go.',
      next: 'Tap the yard to lay the next lawn, or drag one there.',
      idle: 'Drag a lawn, or tap it and then a cell. Tap it twice to turn it.',
    },
  },
  // What happened while the reader was away: `count` shots, which ate `eaten` lawns.
  recap: {
    you: 'You fired {count, plural, one {# shot} other {# shots}}{eaten, plural, =0 {} one { (ate # lawn)} other { (ate # lawns)}}.',
    plan: 'Your plan fired {count, plural, one {# shot} other {# shots}}{eaten, plural, =0 {} one { (ate # lawn)} other { (ate # lawns)}}.',
    other:
      '{name} fired {count, plural, one {# shot} other {# shots}}{eaten, plural, =0 {} one { (ate # lawn)} other { (ate # lawns)}}.',
  },
  plan: {
    spent: 'Your plan has no shots left.',
    paused: 'A Bite paused your plan.',
    waiting: '{count, plural, one {# shot planned.} other {# shots planned.}}',
    finishing:
      '{count, plural, =0 {Your plan will eat the bitten lawn.} one {Your plan will eat the bitten lawn, then fire # shot.} other {Your plan will eat the bitten lawn, then fire # shots.}}',
    fire: '{count, plural, one {Fire # shot} other {Fire # shots}}',
    save: '{count, plural, one {Save # shot} other {Save # shots}}',
    fill: 'Fill at random',
    finish: 'After a Bite, eat that lawn and go on',
    cancel: 'Cancel',
    drop: 'Drop the plan',
    resume: 'Resume plan',
    change: 'Change plan',
    begin: 'Plan shots',
    // Above the button "Plan shots".
    invitation: 'No need to wait:',
    how: 'Mark cells in order, to be fired on your turn.',
    saved: 'Your plan is saved, and secret.',
    dropped: 'You have no plan now.',
    ruledOut: 'Nothing grows there.',
    full: '{count, plural, one {A plan holds at most # shot.} other {A plan holds at most # shots.}}',
  },
  firing: {
    // The headline in a race. A run is all of one player’s shots.
    racing:
      '{you, select, true {Your run: turn {turn, number}} other {{name}’s run: turn {turn, number}}}',
    sending: 'Sending {cell}',
    fireAt: 'Fire at {cell}',
    choose: 'Choose a cell in the mist.',
    swap: 'Swap the yards',
    latest: 'Latest events',
    alreadyShot:
      '{state, select, bitten {{cell} is already bitten.} eaten {{cell} is already eaten.} other {{cell} is already missed.}} Choose another cell.',
    ruledOut: '{cell} is certainly empty. Choose it again to fire anyway.',
    aiming: 'Aiming at {cell}. Tap it again to fire.',
    notYet: 'It is not your turn yet, but you can plan your shots.',
  },
  advice: {
    legend: 'Chances of a bite. The ★ also counts what it would reveal.',
    odds: 'Chance of a bite: {cell} {chance}',
  },
  // For screen readers: a cell’s name is followed by some of these, with commas.
  cells: {
    recent: 'recent shot',
    aimed: 'aimed at',
    planned: 'planned shot {number}',
    lawn: 'lawn',
    missed: 'missed',
    bitten: 'bitten',
    eaten: 'eaten',
    ruledOut: 'certainly empty',
    unknown: 'unknown',
    empty: 'empty',
    odds: '{chance} to bite',
    suggested: '{chance} to bite, suggested',
    better: 'better shot',
    lawnOf: 'lawn of {length, number}',
    held: 'held',
    touching: 'touching another',
    tooClose: 'too close to a lawn',
  },
  tooLate: {
    title: 'Your changes came too late',
    why: 'Your opponent was ready before you saved them. You play with the lawns that you last saved.',
    button: 'Play on',
  },
} as const;

/** How to play Lawns. */
export const lawnsRules = {
  hide: '<b>Hide ten lawns</b> in your yard: one of four cells, two of three, three of two, four of one. None may touch, even at a corner.',
  missed: '<b>Missed.</b> Take turns to fire at each other’s yard. Bare ground ends your turn.',
  bite: '<b>Bite.</b> You found a lawn, and there is more of it. Fire again.',
  ate: '<b>Ate.</b> That lawn is gone, and nothing grows beside it. Fire again. Eat all ten to win.',
  plans:
    '<b>Plan shots</b> while you wait: mark up to {most, plural, one {# cell} other {# cells}}, and they are fired in order on your turns, even when you are away. After a Bite the plan eats that lawn, or pauses for you if you prefer.',
  // The same four steps under house rules, which are spelled out above them.
  anyGame: {
    hide: '<b>Hide your lawns</b> in your yard. Each is straight, across or down.',
    missed: '<b>Missed.</b> You fired at the other yard and found bare ground.',
    bite: '<b>Bite.</b> You found a lawn, and there is more of it.',
    ate: '<b>Ate.</b> That lawn is gone, and you see all of it. Eat every lawn to win.',
  },
  race: '<b>A race has the same winner as taking turns,</b> so a tie goes to whoever got the first shot. You see each of your opponent’s turns once your own have caught up with it. A clock covers your whole run.',
  salvo:
    '<b>A salvo</b> is fired all at once: choose its cells, then press the button. A plan fires only when it has enough cells for a whole salvo.',
} as const;

/** The options of a game of Lawns. */
export const lawnsSetUp = {
  // The chart on a profile.
  misses: {
    title: '{title}: misses to clear a yard',
    about:
      'Fewer is better. Only games in which the whole yard was cleared count. The dashed lines are the computer’s levels.',
  },
  presets: 'Set of rules',
  details: 'Change the rules',
  sides: {
    width: 'Columns',
    height: 'Rows',
  },
  lawns: 'How many lawns of each length',
  length: '{length, plural, one {# cell} other {# cells}}',
  lawnCount:
    'A yard has from {min, number} to {max, plural, one {# lawn} other {# lawns}}, and this one has {count, number}.',
  touching: {
    label: 'Lawns may touch',
    never: 'Never',
    corners: 'Only at corners',
    allowed: 'Anywhere',
  },
  turn: {
    label: 'Shots in a turn',
    untilMiss: 'Until a miss',
    oneShot: 'One',
    salvo: 'A salvo',
  },
  salvo: {
    label: 'Shots in a salvo',
    byLawns: 'One for each lawn left',
  },
  first: {
    label: 'Who shoots first',
    random: 'Draw lots',
    you: 'You',
    opponent: 'Your opponent',
  },
} as const;

/** One game’s own rules, on its invitation, in the lobby and above its rules. */
export const lawnsHouse = {
  // Sets of rules. All but `own` also stand under a small picture, so one short word is best.
  names: {
    goose: 'Goose',
    quick: 'Quick',
    classic: 'Classic',
    salvo: 'Salvo',
    own: 'House rules',
  },
  yard: 'The yard is {width, number}\u00a0×\u00a0{height, number}.',
  // This follows `yard`. `lengths` is a list of `count` numbers, such as "5, 4 and 2".
  lawns:
    '{count, plural, =1 {It has one lawn, of length {lengths}.} one {It has # lawns, of lengths {lengths}.} other {It has # lawns, of lengths {lengths}.}}',
  touching: {
    never: 'Lawns may not touch, even at a corner.',
    corners: 'Lawns may touch only at corners.',
    allowed: 'Lawns may touch.',
  },
  turn: {
    untilMiss: 'A turn lasts until a miss.',
    oneShot: 'A turn is one shot.',
    salvo:
      '{count, plural, one {A turn is a salvo of # shot.} other {A turn is a salvo of # shots.}}',
    salvoByLawns: 'A turn is a salvo: one shot for each lawn that you have left.',
  },
  race: '<b>Race:</b> each of you fires a whole game in one sitting, with no waiting, and whoever needs fewer turns wins.',
} as const;

/** How a race stands. One or two of these share two short lines above the yards. */
export const lawnsRace = {
  label: 'The race',
  skip: 'Skip',
  running: 'Fire on without waiting: fewer turns wins.',
  chasing: '{name} has finished. Can you do it in fewer turns?',
  clock: 'The clock covers your whole run.',
  watching: 'A race: you see the turns that both players have reached.',
  cleared:
    '{you, select, true {{count, plural, one {You cleared the yard in # turn.} other {You cleared the yard in # turns.}}} other {{count, plural, one {{name} cleared the yard in # turn.} other {{name} cleared the yard in # turns.}}}}',
  // These two follow `cleared`. The opponent wins by needing at most `count` turns.
  toBeat:
    '{count, plural, one {{name} must do it in # turn.} other {{name} must do it within # turns.}}',
  chased: '{name} is on turn {turn, number} of {count, number}.',
  // These two follow the winner’s `cleared`, and are about the loser.
  needed:
    '{you, select, true {{count, plural, one {You needed # turn} other {You needed # turns}}, so your last shots came too late.} other {{count, plural, one {{name} needed # turn.} other {{name} needed # turns.}}}}',
  tied: '{you, select, true {You needed as many, but shot second.} other {{name} needed as many, but shot second.}}',
} as const;

/** Choosing a salvo, of which `count` out of `size` cells are chosen. */
export const lawnsSalvo = {
  // On the button that will fire, while `count` cells are still to be chosen. Room is tight.
  choose: '{count, plural, one {Choose # cell} other {Choose # cells}}',
  added: 'Aiming at {cell}: {count, number} of {size, number}.',
  addedShaded: 'Aiming at {cell}, which is certainly empty: {count, number} of {size, number}.',
  takenOut: 'No longer aiming at {cell}.',
  full: 'The salvo is full. Fire it, or choose one of its cells to free it.',
  odds: 'Mean chance of a bite: {chance}',
} as const;

/** Layouts that a player keeps, to use in other games. */
export const lawnsLayouts = {
  remember: 'Remember this layout',
  obstacles: {
    unfinished: 'Only a finished layout can be remembered.',
    known: 'This layout is remembered.',
    full: 'Forget one to make room for another.',
  },
  refused: 'This browser does not let the page keep anything.',
  none: 'You have none yet that fit this game’s rules.',
  how: 'Choose a picture to use one as it was, turned or mirrored.',
  private: 'They are kept only in this browser, until you sign out.',
  title: 'Layout {number, number}',
  forget: 'Forget',
  // The names of the pictures.
  turned: '{degrees, select, 0 {Use as it was} other {Use turned by {degrees}°}}',
  mirrored: '{degrees, select, 0 {Use mirrored} other {Use mirrored and turned by {degrees}°}}',
  used: 'The layout is on your yard.',
} as const;
