/**
 * Evolution: its table, log, traits and refusals. `animal`, `partner` and `target` are animals'
 * numbers. `trait`, `drop` and `card` are names.
 */
export const evolution = {
  // A `name` must fit on a small card. After the `text` come the trait's own `obstacles` and prompts.
  traits: {
    burrowing: {
      name: 'Burrowing',
      text: 'Once it is fed, it hides and nothing can attack it.',
      shield: 'it is fed and in its burrow',
    },
    camouflage: {
      name: 'Camouflage',
      text: 'Only a carnivore with Sharp Vision can attack it.',
      shield: 'it is camouflaged and your carnivore has no Sharp Vision',
    },
    carnivorous: {
      name: 'Carnivorous',
      text: 'Needs 1 more food. Once a round it may attack instead of taking food. A kill gives 2 food.',
    },
    communication: {
      name: 'Communication',
      text: 'Links two of your animals. When one takes from the bank, so does the other.',
    },
    cooperation: {
      name: 'Cooperation',
      text: 'Links two of your animals. When one gets food, the other gets 1 too, not from the bank.',
    },
    'fat-tissue': {
      name: 'Fat Tissue',
      text: 'Keeps 1 spare food as fat, from round to round. Burn it in place of taking food.',
    },
    grazing: {
      name: 'Grazing',
      text: 'In each of your feeding turns, it may destroy 1 food in the bank.',
    },
    hibernation: {
      name: 'Hibernation',
      text: 'It may sleep through a round and count as fed. Not twice running, nor in the final round.',
      asleep: 'it is asleep already',
      finalRound: 'nothing hibernates in the final round',
      lastRound: 'it hibernated last round',
      couldStill: 'hibernate',
    },
    'high-body-weight': {
      name: 'High Body Weight',
      text: 'Needs 1 more food. Only a carnivore with High Body Weight can attack it.',
      shield: 'it has High Body Weight and your carnivore does not',
    },
    mimicry: {
      name: 'Mimicry',
      text: 'Once a round, it turns an attack on another of your animals that the carnivore can reach.',
      outOfReach: "animal {animal} is out of the carnivore's reach",
      fault: 'name another animal of yours as the target, and nothing else',
    },
    parasite: {
      name: 'Parasite',
      text: "Goes on an opponent's animal, which then needs 2 more food. If it lives, they score 3.",
    },
    piracy: {
      name: 'Piracy',
      text: 'Once a round, it may steal 1 food from an animal that has some but is not yet fed.',
      noFood: 'it has no food',
      couldStill: 'steal food',
    },
    poisonous: {
      name: 'Poisonous',
      text: 'Whatever eats it dies at the end of the round.',
    },
    running: {
      name: 'Running',
      text: 'When it is attacked, roll a die. On 4, 5 or 6 it gets away.',
      fault: 'it takes no target and drops no trait',
      offer: 'Run: away on 4 to 6',
    },
    scavenger: {
      name: 'Scavenger',
      text: 'Gets 1 food when any animal is eaten. Only one scavenger feeds on each kill.',
    },
    'sharp-vision': {
      name: 'Sharp Vision',
      text: 'As a carnivore, it sees through Camouflage.',
    },
    swimming: {
      name: 'Swimming',
      text: 'Only a swimmer can attack it. As a carnivore, it can attack only swimmers.',
      shield: 'it swims and your carnivore does not',
      hindrance: 'your carnivore swims and it does not',
    },
    symbiosis: {
      name: 'Symbiosis',
      text: 'Links a symbiont to an animal that it protects. That one cannot be attacked, but eats only once the symbiont is fed.',
      shield: 'a symbiont protects it',
      waits: 'its symbiont must be fed first',
      prompt: 'Choose the symbiont, which protects, or make a new animal.',
    },
    'tail-loss': {
      name: 'Tail Loss',
      text: 'When it is attacked, it gives up any one trait and lives. The carnivore gets 1 food.',
      fault: 'name one of its traits to drop, and for a link the partner too',
    },
    // Time to Fly.
    ambush: {
      name: 'Ambush',
      text: 'As a carnivore, it may attack out of turn when an opponent’s animal takes from the bank. Burrowing and an open Shell are no help.',
      // Over a choice of the `settings`.
      order: 'Ambush an animal that takes food',
    },
    anglerfish: {
      name: 'Anglerfish',
      text: 'Played only as an animal. While it has no traits, an attack on it or on your other bare animals turns it into a carnivore that strikes back, ignoring one trait.',
      order: 'Guard your other animals that have no traits',
    },
    flight: {
      name: 'Flight',
      text: 'Only a carnivore with fewer traits than it has can attack it. Links count too.',
      shield: 'it flies, and your carnivore has as many traits or more',
    },
    'ink-cloud': {
      name: 'Ink Cloud',
      text: 'Once a round, it may stop an attack. The carnivore can try again in a later turn.',
      offer: 'Escape in ink',
    },
    intellect: {
      name: 'Intellect',
      text: 'Needs 1 more food. Once a round, as a carnivore, it may ignore one protection, defence or poison of its prey.',
    },
    metamorphosis: {
      name: 'Metamorphosis',
      text: 'Once a round, in place of taking food, it may give up a trait that adds no need, and get 1 food.',
      raisesNeed: 'a trait that adds to its need cannot be given up',
      couldStill: 'give up a trait for food',
    },
    shell: {
      name: 'Shell',
      text: 'It may stop an attack by hiding. It is then safe for the round, but cannot eat. When it dies, anyone may take the Shell in place of food.',
      offer: 'Hide: no more food',
    },
    'specialization-a': {
      name: 'Specialization A',
      text: 'Once a round, in place of taking food, it gets 1 that is not from the bank, if no other animal has Specialization A.',
      // These two serve both letters.
      rival: 'animal {animal} has the same Specialization',
      couldStill: 'use its Specialization',
    },
    'specialization-b': {
      name: 'Specialization B',
      text: 'Once a round, in place of taking food, it gets 1 that is not from the bank, if no other animal has Specialization B.',
    },
    trematode: {
      name: 'Trematode',
      text: 'Links two animals of one opponent. Each needs 1 more food, and neither can give it up. If both live, their owner scores 3.',
    },
    viviparous: {
      name: 'Viviparous',
      text: 'Needs 1 more food. Once a round, when it becomes fed, a card from the deck becomes your new animal, already fed.',
    },
  },
  // Of a trait's standing order.
  settings: { ask: 'Ask me', always: 'Always', never: 'Never' },
  // A card that can be played as either trait.
  card: '{first} / {second}',
  // A trait as it lies on an animal.
  features: {
    copies: '{name} ×{copies}',
    link: '{trait} with {partner}',
    protecting: '{trait}, protecting {partner}',
    protected: '{trait}, protected by {partner}',
    spent: '{feature} (used)',
    // The card that an animal is made of. Only its owner sees this.
    hidden: '{trait} (face down)',
    // For screen readers.
    label:
      '{feature} on animal {animal}{state, select, usable {, can be used} spent {, used} other {}}',
  },
  // Facts about one animal, which are listed with commas between them.
  condition: {
    food: 'food {food} of {need}',
    fat: 'fat {fat} of {most}',
    hibernating: 'hibernating',
    fed: 'fed',
    hiding: 'hiding',
    hibernated: 'hibernated last round',
    // These three also stand on a very small label.
    poisoned: 'poisoned',
    attacked: 'attacked',
    attacks: 'attacks',
  },
  phases: {
    waiting: 'Not begun',
    development: 'Development',
    feeding: 'Feeding',
    over: 'Game over',
  },
  // Above the table. Room is tight.
  bar: {
    lastRound: 'Last round',
    round: 'Round {round} · Deck {cards}',
    pickCards: 'Pick cards',
    defendForMe: 'Defend for me',
    discards: 'Discards',
  },
  // One line for each player. Room is tight.
  players: {
    player: '{you, select, true {You} other {{name}}}',
    empty: 'Empty seat',
    toMove: 'to move',
    left: 'left',
    passed: 'passed',
    first: 'first',
    cards: '{count, plural, one {# card} other {# cards}}',
    points: '{count, plural, one {# pt} other {# pts}}',
  },
  table: {
    newAnimal: 'New animal',
    noAnimals: 'No animals',
    latest: 'Latest events',
    bank: 'Food bank',
    bankLabel: 'Food bank: {food}',
    hand: 'Your hand',
    noCards: 'No cards in hand.',
    choices: 'Choices',
    // A card that its animal left behind.
    loose: 'Loose card: {card}',
  },
  animal: {
    label: 'Animal {animal}: {condition}.',
    canBeChosen: 'Can be chosen.',
    title: '{you, select, true {Your animal {animal}} other {{name}’s animal {animal}}}',
    worth:
      'Worth {points, plural, one {# point} other {# points}}{linked, select, true {, with its links} other {}}.',
    card: 'Its card is {card}.',
    takeFood: 'Take food',
    attack: 'Attack',
    noTraits: 'It has no traits yet.',
  },
  score: {
    title: 'Score and discards',
    final: 'Final score',
    soFar: 'Score so far',
    score: 'Score',
    // The heads of narrow columns, and what each counts.
    animals: 'Animals',
    animalsNote: '2 for each animal',
    traits: 'Traits',
    traitsNote: '1 for each trait and link',
    need: 'Need',
    needNote: '1 for each food that traits add to needs',
    total: 'Total',
    pile: 'Pile',
    pileNote: 'The discard pile, which breaks a tie',
    winner: 'Winner:',
    hasLeft: '{you, select, true {You} other {{name}}} (left)',
    help: 'An animal scores 2, a trait or link 1, and each extra food that it needs 1. The discard pile is counted in the same way, and breaks a tie.',
    pileOf:
      '{you, select, true {Your pile} other {{name}’s pile}}: {count, plural, one {# card} other {# cards}}',
    // A discarded card that was played as an animal.
    animal: 'Animal',
    inHand: 'In hand: {cards}.',
  },
  sandbox: {
    dice: 'Dice',
    oneDie: 'One die',
    die: 'Die {number} of {count}{first, select, none {} other {. The first shows {first}.}}',
    title: 'Choose your cards',
    pick: { heading: 'The deck: choose a card to take it', label: 'Take {card}, one of {copies}' },
    return: {
      heading: 'Your hand: choose a card to put it back',
      label: 'Put back {card}, one of {copies}',
    },
  },
  headline: {
    dice: 'Choose the dice',
    defend: 'Defend animal {animal}!',
    strike: 'Strike at animal {animal}!',
    feed: '{you, select, true {Your} other {{name}’s}} turn to feed',
    play: '{you, select, true {Your} other {{name}’s}} turn to play',
  },
  // What to do next, in two lines of a phone. What can be chosen is lit up.
  prompt: {
    idle: 'Choose a card, trait or animal to read it.',
    // `move` is one of the `moves`.
    hint: 'Hint, {chance} to win: {move}.',
    rollForBank: 'Choose the roll for the food bank.',
    rollForTrait: 'Choose the roll for {trait}.',
    target: 'Choose a lit animal as the target.',
    noTarget: 'No target. Choose one to see why.',
    use: 'Use animal {animal}’s {trait}?',
    defend:
      'Animal {attacker} attacks animal {target}. {count, plural, =1 {Choose a defence.} =2 {Choose a defence.} other {Choose one of # defences.}}',
    // `trait` allows an attack out of turn.
    strike: '{trait}: animal {attacker} can attack animal {target} now.',
    ignore: 'Should it ignore a trait of animal {target}?',
    claim: 'Choose the animal that gets it, in place of taking food.',
    play: 'Drag or choose a card, or pass.',
    feed: 'Choose a lit animal to feed.',
    onlyFinish: 'Nothing is left to do. Finish your turn.',
    onlyPass: 'Nothing is left to do. Pass.',
    useOrFinish: 'Use a lit trait, or finish your turn.',
    useOrPass: 'Use a lit trait, or pass.',
    take: 'Bring food from the bank to an animal.',
    takeOrUse: 'Bring food from the bank to an animal, or use a lit trait.',
    protect: 'Choose the animal that animal {animal} will protect.',
    link: 'Choose the animal to link with animal {animal}.',
    half: 'Which half does animal {animal} get?',
    onlyAnimal: 'No animal can take this card. Play it as a new one.',
    place: 'Choose a lit animal, or make a new one.',
    cardFirst: 'Choose a card first.',
    animalFirst: 'Choose an animal.',
    wait: 'Wait for your turn.',
    noPartner: '{trait} needs another animal of yours that it can link.',
    noOpponentsPartner: '{trait} needs another animal of that player that it can link.',
    letGo: 'Let go',
    pass: 'Pass',
    finish: 'Finish turn',
  },
  // Buttons.
  offers: {
    burn: 'Burn {amount} fat',
    use: 'Use {trait}',
    drop: 'Give up {drop}{partner, select, none {} other { with {partner}}}',
    redirect: 'Turn it on animal {target}',
    attack: 'Attack animal {target}',
    ignore: 'Attack, ignoring {trait}',
    spare: 'Do not attack',
    giveIn: 'Do not defend',
  },
  passing: {
    question: 'Pass for the rest of the phase?',
    noAnimal: 'You will have no animal in this round.',
    // `means` lists the two verbs below and traits' `couldStill`, with "or".
    notFed: 'Animal {animal} is not fed, and could still {means}.',
    attack: 'attack',
    burn: 'burn fat',
    yes: 'Pass anyway',
    no: 'Play on',
  },
  // Instructions, with no full stop. A trait's `card` is named if it has another half.
  moves: {
    animal: 'Play {card} as a new animal',
    trait:
      'Play {placed, select, alone {{trait} on animal {animal}} guard {{trait}, with animal {animal} protecting animal {partner}} other {{trait} between animals {animal} and {partner}}}{card, select, none {} other { (from {card})}}',
    take: 'Take food for animal {animal}',
    attack: 'Attack animal {target} with animal {animal}',
    attackIgnoring: 'Attack animal {target} with animal {animal}, ignoring {trait}',
    burn: 'Burn {amount} fat on animal {animal}',
    use: "Use animal {animal}'s {trait}{target, select, none {} other { on animal {target}}}",
    defend: 'Use {trait}{target, select, none {} other { to turn the attack on animal {target}}}',
    drop: 'Use {trait} to give up {drop}{partner, select, none {} other { with animal {partner}}}',
    useToDrop:
      "Use animal {animal}'s {trait} to give up {drop}{partner, select, none {} other { with animal {partner}}}",
    claim: 'Put the loose {trait} on animal {animal}',
    // Not to ambush, or not to defend.
    decline: 'Let the chance go by',
    order:
      "Set animal {animal}'s {trait} to {setting, select, ask {ask} always {always} other {never}}",
    finish: 'Finish the turn',
    pass: 'Pass for the rest of the phase',
    defendForMe: 'Turn "defend for me" {on, select, true {on} other {off}}',
    pick: 'Pick {card} from the deck',
    return: 'Return {card} to the deck',
    roll: 'Roll {dice}',
  },
  // As short as can be, after "Hint:" or "Better:".
  shortMoves: {
    animal: '{card} as an animal',
    trait: '{trait} on animal {animal}',
    link: '{trait} from {animal} to {partner}',
    take: 'feeding animal {animal}',
    attack: 'attacking {target} with {animal}',
    pass: 'passing',
  },
  log: {
    drew: '{you, select, true {You} other {{name}}} drew {count, plural, one {# card} other {# cards}}.',
    drewOpenly: '{you, select, true {You} other {{name}}} drew {cards}.',
    round:
      'Round {round}{final, select, true {, the last} other {}}. First player: {you, select, true {You} other {{name}}}.',
    playedAnimal:
      '{you, select, true {You} other {{name}}} played {card, select, none {animal {animal}} other {{card} as animal {animal}}}.',
    playedTrait:
      '{you, select, true {You} other {{name}}} played {placed, select, alone {{trait} on animal {animal}} guard {{trait}, with animal {animal} protecting animal {partner}} other {{trait} between animals {animal} and {partner}}}{card, select, none {} other { (from {card})}}.',
    passed: '{you, select, true {You} other {{name}}} passed.',
    hadToPass: '{you, select, true {You} other {{name}}} had nothing to do, and passed.',
    // With no `trait`, the roll fills the bank.
    rolled:
      '{you, select, true {You} other {{name}}} rolled {dice} for {trait, select, none {the bank} other {{trait}}}.',
    roll: 'The roll for {trait, select, none {the bank} other {{trait}}} was {dice}.',
    feeding: 'Feeding began, with {food} food in the bank.',
    took: '{you, select, true {You} other {{name}}} took food for animal {animal}.',
    stored: 'Animal {animal} stored it as fat.',
    ate: 'Animal {animal} got {gain, select, food {{food} food} fat {{fat} fat} other {{food} food and {fat} fat}} from the kill.',
    received:
      'Animal {animal} got {gain, select, food {{food} food} fat {{fat} fat} other {{food} food and {fat} fat}} from {trait}{partner, select, none {} other { with animal {partner}}}.',
    burned: '{you, select, true {You} other {{name}}} burned {amount} fat on animal {animal}.',
    used: "{you, select, true {You} other {{name}}} used animal {animal}'s {trait}{target, select, none {} other { on animal {target}}}.",
    spoiled: 'The bank lost 1 food.',
    woke: 'Animal {animal} woke up.',
    attacked:
      '{you, select, true {You} other {{name}}} attacked animal {target} with animal {animal}.',
    // `via` is the trait that allowed an attack out of turn, and `ignore` is a trait of the target.
    attackedBy:
      '{you, select, true {You} other {{name}}} attacked animal {target} with animal {animal}{via, select, none {} other { ({via})}}{ignore, select, none {} other {, ignoring {ignore}}}.',
    spared: '{you, select, true {You} other {{name}}} did not attack animal {animal}.',
    undefended: '{you, select, true {You} other {{name}}} did not defend animal {animal}.',
    claimed: '{you, select, true {You} other {{name}}} put the loose {trait} on animal {animal}.',
    born: 'Animal {parent} gave birth to animal {animal}.',
    turnedUp: 'Animal {animal} was turned up: {card}!',
    paused: 'Animal {animal} can be ambushed before it gets its food.',
    recovered: 'Animal {animal} may attack again.',
    defended:
      'Animal {animal} used {trait}{target, select, none {} other { to turn the attack on animal {target}}}.',
    dropped:
      'Animal {animal} used {trait} to give up {drop}{partner, select, none {} other { with animal {partner}}}.',
    escaped: 'Animal {animal} got away.',
    poisoned: 'Animal {animal} was poisoned.',
    died: '{you, select, true {You} other {{name}}} lost animal {animal}: {cause, select, eaten {it was eaten} starved {it starved} other {it died of poison}}.',
    // `scores` is one `score`, or `moreScores` for several.
    scored: 'Final score: {scores}.',
    score: '{you, select, true {You} other {{name}}} {points}',
    moreScores: '{earlier}, {next}',
    picked:
      '{you, select, true {You} other {{name}}} picked {card, select, none {a card} other {{card}}} from the deck.',
    returned:
      '{you, select, true {You} other {{name}}} returned {card, select, none {a card} other {{card}}} to the deck.',
  },
  // Listed after "Since you last looked:".
  recap: {
    youLost: 'you lost {count, plural, one {# animal} other {# animals}}',
    // `youToo` is true if this follows `youLost`.
    othersLost:
      'others lost {youToo, select, true {{count}} other {{count, plural, one {# animal} other {# animals}}}}',
    round: 'round {round} began',
    cards: '{count, plural, one {# card was} other {# cards were}} played',
  },
  ending: {
    shared: 'The win is shared, at {points, plural, one {# point} other {# points}}.',
    level: 'Level at {points, plural, one {# point} other {# points}}: the discards decided.',
    won: 'By {points, plural, one {# point} other {# points}} to {next}.',
  },
  // `why` is one of the `obstacles`, or a trait's own.
  refusals: {
    notSandbox: 'Cards and dice can be chosen only in the sandbox.',
    noAttack: 'No animal of yours is under attack.',
    noQuestion: 'There is nothing to decline now.',
    noRoll: 'No dice are to be rolled now.',
    rollFirst: 'Say what the dice show first.',
    diceCount: 'This roll is of {count, plural, one {one die} other {# dice}}.',
    defendFirst: 'Animal {animal} is under attack. Choose its defence first.',
    mustDefend: 'Animal {animal} has a defence that cannot be declined.',
    strikeFirst: 'First choose how animal {attacker} attacks animal {target}, if at all.',
    mustIgnore: 'Choose which trait of animal {animal} to ignore.',
    noOrders: 'Animal {animal} has no {trait} that takes a standing order.',
    // `settings` are the API's words, in English.
    noSuchSetting: '{trait} can be set only to {settings}.',
    development: 'This is the development phase. Play a card, or pass.',
    feeding: 'This is the feeding phase. Cards wait for the next round.',
    notInDeck: 'There is no {card} in the deck.',
    notInHand: 'There is no {card} in your hand.',
    notOnCard: '{card} cannot be played as {trait}.',
    noPartner: '{trait} goes on one animal.',
    needsPartner: '{trait} links two of your animals. Choose the partner too.',
    needsOpponentsPartner: '{trait} links two animals of one opponent. Choose the partner too.',
    noAnimal: 'There is no animal {animal} on the table.',
    notYours: 'Animal {animal} is not yours.',
    mainActionSpent: 'You have taken food already this turn, or acted in place of that.',
    mustFeed: 'The bank has food and animal {animal} can eat. Take, attack or burn first.',
    mustFinish: 'You have acted in this turn, so finish it. You can pass in the next.',
    mustAct: 'You have done nothing in this turn. Act, or pass for the phase.',
    cannotGet: 'Animal {animal} cannot get {trait}: {why}.',
    cannotLink: '{trait} cannot link animals {animal} and {partner}: {why}.',
    cannotEat: 'Animal {animal} cannot eat: {why}.',
    cannotBurn: 'Animal {animal} cannot burn {amount} fat: {why}.',
    cannotAttack: 'Animal {animal} cannot attack: {why}.',
    cannotUse: 'Animal {animal} cannot use {trait}: {why}.',
    cannotIgnore: 'Animal {animal} cannot ignore {trait}: {why}.',
    cannotBeAttacked: 'Animal {animal} cannot be attacked: {why}.',
    cannotBeTarget: 'Animal {animal} cannot be the target of {trait}: {why}.',
  },
  // Each is a whole clause after a colon. "It" is the animal that was just named.
  obstacles: {
    yours: "it is yours, and this goes on an opponent's animal",
    notYours: 'it is not yours',
    hasTrait: 'it has that trait already',
    lacksTrait: 'it does not have that trait',
    clash: 'it has {trait}, and no animal can have both',
    sameAnimal: 'a link joins two different animals',
    twoOwners: 'they belong to different players',
    faceDown: 'this card is played only as a new animal',
    notLoose: 'no such card lies loose on the table',
    linked: 'they share that link already',
    emptyBank: 'the bank is empty',
    hibernating: 'it is hibernating',
    hiding: 'it is hiding in its shell',
    fed: 'it is fed',
    full: 'it is fed, with no room for fat',
    littleFat: '{fat, plural, =0 {it has none} one {it has only #} other {it has only #}}',
    littleNeed: 'it needs only {food} more food',
    noCarnivore: 'it is not a carnivore',
    eatsItself: 'a carnivore cannot eat itself',
    noDefence: 'that is no defence to choose',
    noWit: 'it has no Intellect',
    notInTheWay: 'that is no protection, defence or poison that stands in its way',
    ignored: 'the carnivore ignores that trait',
    forestalled: 'an ambush leaves no time for that',
    needsLoss: 'name one of its traits to give up, and for a link the partner too',
    noLoss: 'it gives up no trait',
    sticks: '{trait} cannot be given up',
    noAction: 'that is no free action',
    needsTarget: 'it needs a target',
    noTarget: 'it takes no target',
    aimsAtItself: 'it must be another animal',
    spent: {
      round: 'it has done so already this round',
      turn: 'it has done so already this turn',
      attack: 'it has done so already in this attack',
    },
  },
} as const;

export const evolutionSetUp = {
  first: 'Who plays first',
  lots: 'Draw lots',
  you: 'You',
  player: 'Player {number}',
  // The add-ons.
  sets: {
    'time-to-fly': {
      name: 'Time to Fly',
      note: 'An add-on: 42 more cards, with ambushes, shells and the hidden Anglerfish.',
    },
  },
  sandbox: 'Sandbox',
  sandboxNote: 'Play every seat and every move, and choose the cards and the dice.',
  // The words in quotation marks are the API's, and stay in English.
  refusals: {
    sets: 'The sets must include "base", and name no set twice.',
    first: 'Seat {first} cannot go first: the seats are 0 to {last}.',
    sandbox: 'In the sandbox you hold every seat. Make each opponent "me".',
    manual: 'Only a sandbox can be manual. Set "sandbox" too.',
  },
} as const;

export const evolutionRules = {
  goal: 'Two to four players raise animals, and there is never quite enough food. Whoever has the most points at the end wins. Everyone starts with six cards. In each round, turns go on until all have passed, and a pass lasts for the phase.',
  development:
    '<b>Development.</b> Play one card a turn: as a new animal, or as one of its traits. An animal has each trait once, except Fat Tissue, and no animal is both Carnivorous and a Scavenger. A link joins two of your animals.',
  feeding:
    '<b>Feeding.</b> Dice fill the bank: one die plus 2 for two players, two dice for three, two dice plus 2 for four. An animal needs 1 food, plus what its traits add. In a turn, take 1 food, attack or burn fat. You must, while the bank has food that you can eat. Grazing, Hibernation and Piracy are free.',
  attacks:
    '<b>Attacks.</b> A carnivore may go for any animal within its reach, even its owner’s. The defender must use Running, Mimicry or Tail Loss while there is one left. With “Defend for me” on, the choice is made for you and nobody waits.',
  extinction:
    '<b>Extinction.</b> Unfed and poisoned animals die. Food is cleared, and fat stays. Draw one card, and one for each of your animals; with no animal and no card, draw six.',
  scoring:
    '<b>Scoring.</b> The round that begins with an empty deck is the last. An animal scores 2, and a trait or link 1, plus the food that it adds to the need. The highest score wins. A tie goes to the richer discard pile, and after that the win is shared. A player who has left cannot win.',
  forced:
    'When you have only one possible move, it is made for you: a pass with nothing to do, the end of a turn, food for the only animal that can eat, or a sole defence. So a round can run to its end without you. The log tells what happened. In the sandbox, you make every move yourself.',
  table:
    'Drag a card to your empty ground or onto an animal, and food from the bank onto an animal. Or tap the one and then the other. Tap a trait to read it or use it, and an animal to read all of it. Dots under an animal are the food that it needs, and fill as it eats.',
  keyboard:
    'With a keyboard, Tab goes to each row and to what can be used now, and the arrows reach everything. Choose with Enter, and let go with Escape.',
  credit:
    'Evolution: The Origin of Species was designed by Dmitry Knorre. This is not an official edition. The words and pictures here are our own.',
  headings: { forced: 'Forced moves', table: 'At the table', traits: 'The traits' },
  // The add-ons. Each text stands over the list of that set's traits.
  sets: {
    'time-to-fly': {
      name: 'Time to Fly',
      text: 'This add-on is chosen when a game is set up. Shell and Ink Cloud are defences that you may decline. Tap an animal of yours with Ambush to choose whether it asks you, always attacks or never does; with “Defend for me” on, it attacks unasked. Tap your Anglerfish to choose whether it guards the others. Nobody else sees these orders.',
    },
  },
  // For screen readers.
  traitList: 'Traits',
} as const;
