/** Mechs: its board, log and refusals. `mech` and `target` are mechs' numbers, and tiles read C4. */
export const mechs = {
  // Where a blow is aimed. They stand on narrow buttons, and in sentences as `style` or `styles`.
  styles: { high: 'high', mid: 'mid', low: 'low' },
  // `title` is on a narrow button. `offer` is said of a lit tile, after what is on it.
  actions: {
    move: { title: 'Move', prompt: 'Choose a lit tile to move to.', offer: 'can move here' },
    strike: { title: 'Strike', prompt: 'Choose a lit enemy to strike.', offer: 'can be struck' },
    smoke: {
      title: 'Smoke',
      prompt: 'Choose the middle of the smoke.',
      offer: 'can throw smoke here',
    },
    dodge: { title: 'Dodge', prompt: 'Choose a lit tile to dodge to.', offer: 'can dodge here' },
    counter: { title: 'Counter', prompt: 'Choose the style to counter.' },
  },
  moves: {
    move: 'Mech {mech}: move to {to}',
    strike: 'Mech {mech}: strike {target} {style}',
    smoke: 'Mech {mech}: smoke at {at}',
    dodge: 'Mech {mech}: dodge {styles} to {to}',
    counter: 'Mech {mech}: counter {style}',
    end: 'End the turn',
  },
  controls: {
    label: 'Controls',
    // `letter` is on the keyboard.
    shortcut: 'Key: {letter}',
    willDodge: 'Mech {mech} will dodge {styles} to {to}.',
    willCounter: 'Mech {mech} will counter {style}.',
    setReaction: 'Set a secret dodge or counter for mech {mech}.',
    cannotReach: 'Mech {mech} cannot reach {tile} now.',
    moveTo: 'Move to {to}',
    smokeAt: 'Smoke at {at}',
    // Room is tight for these five.
    endTurn: 'End turn',
    replay: 'Replay',
    stepBack: 'Step back',
    nextStep: 'Next step',
    done: 'Done',
    step: 'Replay: step {step} of {of}.',
  },
  unspent: {
    question: 'End the turn with points unspent?',
    mech: 'Mech {mech} has {actions, plural, =0 {1 reaction} one {# action{reaction, select, true { and 1 reaction} other {}}} other {# actions{reaction, select, true { and 1 reaction} other {}}}} left.',
    consequence: '{mechs} Points do not carry over.',
    yes: 'End the turn',
    no: 'Keep playing',
  },
  roster: {
    label: 'Mechs',
    player: '{you, select, true {You} other {{name}}}',
    turn: 'Turn {turn} of {turns}',
    turnsToStrike: '{count, plural, one {# turn} other {# turns}} to strike',
    turnsLeft: '{count, plural, one {# turn} other {# turns}} left',
    // After the number, where there is room.
    hitPoints: '{count, plural, one {hit point} other {hit points}}',
  },
  // Facts about one mech, which are listed with commas between them.
  mech: {
    name: '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}}',
    hitPoints: '{count, plural, one {# hit point} other {# hit points}}',
    smokes: '{count, plural, one {# smoke} other {# smokes}}',
    points:
      '{actions, plural, =0 {1 reaction} one {# action{reaction, select, true { and 1 reaction} other {}}} other {# actions{reaction, select, true { and 1 reaction} other {}}}}',
    pointsLeft:
      '{actions, plural, =0 {1 reaction} one {# action{reaction, select, true { and 1 reaction} other {}}} other {# actions{reaction, select, true { and 1 reaction} other {}}}} left',
    // `over` is true once the game has ended.
    dodge: '{over, select, true {was ready to} other {will}} dodge {styles} to {to}',
    counter: '{over, select, true {was ready to} other {will}} counter {style}',
  },
  map: {
    label: 'Map',
    rubble: 'rubble',
    wall: 'wall',
    smoke: 'smoke',
    // On a small label beside a strike. A mech is cornered if its dodge was blocked.
    results: { dodged: 'dodged', countered: 'countered', cornered: 'cornered' },
  },
  log: {
    moved:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} moved from {from} to {to}.',
    // `destroyed` is the number of a mech that fell.
    hit: '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} struck {target} {style}: {damage} damage{destroyed, select, none {} other {, and {destroyed} is destroyed}}.',
    countered:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} struck {target} {style}: countered, taking {damage} damage{destroyed, select, none {} other {, and {destroyed} is destroyed}}.',
    dodged:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} struck {target} {style}: dodged to {to}.',
    dodgeBlocked:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} struck {target} {style}: dodge blocked, {damage} damage{destroyed, select, none {} other {, and {destroyed} is destroyed}}.',
    smoked:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} threw smoke at {at}.',
    willDodge:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} will dodge {styles} to {to}.',
    willCounter:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} will counter {style}.',
    dodgeLapsed:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} was ready to dodge {styles} to {to}, but no longer is.',
    counterLapsed:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} was ready to counter {style}, but no longer is.',
    unprepared:
      '{you, select, true {Your mech {mech}} other {{name}’s mech {mech}}} lost its dodge by moving, and got its reaction point back.',
    standoff: 'Nobody struck for {turns, plural, one {# turn} other {# turns}} each.',
    turnLimit: 'Both have had {turns, plural, one {# turn} other {# turns}}.',
  },
  recap: {
    // `losses` lists one `loss` for each of the `hurt` players.
    strikes:
      '{count, plural, one {# strike} other {# strikes}}. {hurt, plural, =0 {Nobody was hurt} one {{losses}} other {{losses}}}.',
    loss: '{you, select, true {You} other {{name}}} took {damage} damage',
  },
  ending: {
    destroyed: '{you, select, true {Your} other {{name}’s}} last mech fell.',
    // `reason` is a whole sentence.
    stopped: '{reason} Hit points: {more} to {fewer}.',
  },
  refusals: {
    noReactionPoint: 'Mech {mech} has spent its reaction point for this turn.',
    noActionPoints: 'Mech {mech} has spent its action points for this turn.',
    notYours: 'Mech {mech} is not one of yours. Choose {choices}.',
    notEnemy: "Mech {mech} is not one of the enemy's. Choose {choices}.",
    offMap: '{tile} is off the map. Tiles run from A1 to {last}.',
    notATile: '{text} is not a Latin letter and a number. Tiles run from A1 to {last}.',
    alreadyMoved: 'Mech {mech} has already moved in this turn.',
    occupied: 'Mech {mech} cannot move to {to}: a mech stands there.',
    wall: 'Mech {mech} cannot move to {to}: it is a wall.',
    tooFar: 'Mech {mech} cannot move to {to}: no way there costs {most} or less.',
    notBeside: 'Mech {mech} at {from} cannot strike {at}: the tiles must share a side.',
    noSmoke: 'Mech {mech} has no smoke left.',
    smokeTooFar: '{at} is more than {most, plural, one {# step} other {# steps}} from mech {mech}.',
    sameStyles: 'A dodge names two different styles.',
    badDodge: 'Mech {mech} can dodge only to {choices}.',
  },
} as const;

export const mechsSetUp = {
  map: 'Map',
  maps: { pit: 'Pit', foundry: 'Foundry', reactor: 'Reactor', sprawl: 'Sprawl' },
  mechs: 'Mechs a side',
  one: 'One',
  two: 'Two',
  three: 'Three',
  short: 'A short game: 30 hit points a mech, not 100',
} as const;

export const mechsRules = {
  goal: 'Destroy the other side’s mechs. In your turn each of yours has <b>two actions</b> (●●) and <b>one reaction</b> (◆), to spend in any order. Points do not carry over.',
  move: '<b>Move,</b> once a turn: up to {steps, plural, one {# step} other {# steps}} across or down. Rubble counts as two, and walls and mechs block.',
  strike: '<b>Strike</b> an enemy beside you, high, mid or low, for {damage} damage.',
  smoke:
    '<b>Smoke,</b> twice a game, up to {steps, plural, one {# step} other {# steps}} away. Until your next turn, any mech in it takes half damage.',
  dodge:
    '<b>Dodge</b> is a reaction to two styles: you step aside unhurt, unless your tile is taken by then. Move after setting it, and you must set it again.',
  counter:
    '<b>Counter</b> is a reaction to one style: the striker takes the damage instead of you.',
  secret: 'A reaction is secret until it fires. It fires once, and lasts until your next turn.',
  limit:
    'After {turns, plural, one {# turn} other {# turns}} each, or {quietTurns} each without a strike, the side with more hit points wins.',
} as const;
