import { describe, expect, test } from 'vitest';
import { A, B, C, Q, X, Y, Z, aScene, developing } from '../../../test/support/evolution/scene.ts';
import {
  attack,
  burn,
  defend,
  give,
  pass,
  take,
  use,
} from '../../../test/support/evolution/scene.ts';

const hunter = ['carnivorous'];

describe('who can be attacked', () => {
  test.each([
    [[], ['burrowing'], null],
    [[], ['burrowing', { food: 1 }], 'it is fed and in its burrow'],
    [[], ['camouflage'], 'it is camouflaged and your carnivore has no Sharp Vision'],
    [['camouflage'], [], null],
    [['sharp-vision'], ['camouflage'], null],
    [['sharp-vision'], ['swimming'], 'it swims and your carnivore does not'],
    [[], ['high-body-weight'], 'it has High Body Weight and your carnivore does not'],
    [['high-body-weight'], ['high-body-weight'], null],
    [['high-body-weight'], [], null],
    [['swimming'], ['swimming'], null],
    [['swimming'], [], 'your carnivore swims and it does not'],
  ])('a carnivore with %j against %j: %s', (own, prey, obstacle) => {
    const scene = aScene({ A: [...hunter, ...own], X: prey });
    expect(scene.refusal(attack(A, X))).toBe(
      obstacle && `Animal 4 cannot be attacked: ${obstacle}.`,
    );
    expect(scene.targets).toEqual(obstacle ? [] : [X]);
  });
});

describe('Carnivorous', () => {
  test('eats any other animal, its own kin too, and stores what it does not need', () => {
    const scene = aScene({ A: [...hunter, 'fat-tissue', { food: 1 }], B: [], X: [] });
    expect(scene.targets).toEqual([B, X]);
    expect(scene.play(attack(A, B)).animal(A)).toMatchObject({ food: 2, fat: 1 });
  });

  test('is needed for an attack, which is made once a round and only with room to eat', () => {
    expect(aScene({ A: [], X: [] }).refusal(attack(A, X))).toMatch('not a carnivore');
    expect(aScene({ A: [...hunter, { food: 2 }], X: [] }).refusal(attack(A, X))).toMatch(
      'it is fed',
    );
    const scene = aScene({ bank: 9, A: [...hunter, 'parasite'], B: [], X: [], Y: [] });
    scene.play(attack(A, X)).record([{ type: 'turn-began', seat: 0 }]);
    expect(scene.refusal(attack(A, Y))).toMatch('already this round');
    expect(scene.refusal(take(A))).toBeNull();
  });
});

describe('Communication', () => {
  const links = [['communication', A, B]];

  test('takes for the partner, in either direction', () => {
    const scene = aScene({ bank: 3, A: [], B: [], links }).play(take(B));
    expect([scene.food(A, B), scene.state.bank]).toEqual(['1/1 1/1', 1]);
  });

  test('ignores food that is not from the bank', () => {
    const scene = aScene({ bank: 3, A: hunter, B: [], X: [], links });
    expect(scene.play(attack(A, X)).food(B)).toBe('0/1');
  });

  test('goes before an older Cooperation', () => {
    const scene = aScene({ bank: 2, A: [], B: [], links: [['cooperation', A, B], ...links] });
    expect(scene.play(take(A)).state).toMatchObject({
      bank: 0,
      links: [{ spent: false }, { spent: true }],
    });
  });
});

describe('Cooperation', () => {
  test('fires when food becomes fat', () => {
    const links = [['cooperation', A, B]];
    const scene = aScene({ bank: 1, A: ['fat-tissue', { food: 1 }], B: [], links });
    expect(scene.play(take(A)).food(B)).toBe('1/1');
  });

  test('fires once a turn, and again in the next', () => {
    const scene = aScene({
      bank: 5,
      A: ['parasite', 'piracy'],
      B: ['parasite'],
      X: ['parasite', { food: 1 }],
      links: [['cooperation', A, B]],
    });
    expect(
      scene
        .play(take(A))
        .play(use('piracy', A, X))
        .food(A, B),
    ).toBe('2/3 1/3');
    expect(scene.carryOn().play(take(B)).food(A, B)).toBe('3/3 2/3');
  });

  test('waits in the queue until a symbiont has eaten', () => {
    const links = [
      ['cooperation', A, B],
      ['cooperation', A, C],
      ['symbiosis', C, B],
    ];
    const scene = aScene({ bank: 1, A: [], B: [], C: [], links });
    expect(
      scene
        .play(take(A))
        .told('received')
        .map(({ animal }) => animal),
    ).toEqual([A, C, B]);
  });
});

describe('links', () => {
  test.each(['communication', 'cooperation', 'symbiosis'])(
    '%s joins two of your own, once',
    (trait) => {
      const scene = developing({ A: [], B: [], C: [], X: [] });
      expect(scene.refusal(give(trait, A))).toMatch('Choose the partner');
      expect(scene.refusal(give(trait, A, A))).toMatch('two different animals');
      expect(scene.refusal(give(trait, A, X))).toMatch('it is not yours');
      scene.play(give(trait, B, A));
      expect(scene.refusal(give(trait, A, B))).toMatch('they share that link already');
      expect(scene.refusal(give(trait, A, C))).toBeNull();
    },
  );

  test('are discarded once, when either animal dies', () => {
    const { state } = aScene({ A: [], B: [], links: [['cooperation', A, B]] }).play(pass);
    expect(state.links).toEqual([]);
    expect(state.players[0].discards.map(({ trait }) => trait)).toEqual([
      null,
      'cooperation',
      null,
    ]);
  });
});

describe('Fat Tissue', () => {
  const fat = ['fat-tissue', 'fat-tissue', 'fat-tissue'];

  test('stacks, and keeps its fat for the next round', () => {
    expect(developing({ A: fat }).play(give('fat-tissue', A)).animal(A).fatCapacity).toBe(4);
    const scene = aScene({ A: [...fat, { food: 1, fat: 2 }] }).play(pass);
    expect(scene.animal(A)).toMatchObject({ food: 0, fat: 2 });
  });

  test('burns no more than is held or lacking, and never by itself', () => {
    const scene = aScene({ A: [...fat, { fat: 3 }], B: ['parasite', ...fat, { fat: 1 }] });
    expect(scene.refusal(burn(A, 2))).toMatch('it needs only 1 more food');
    expect(scene.refusal(burn(B, 2))).toMatch('it has only 1');
    expect(scene.play(pass).food(A)).toBe('dead');
  });

  test('burns although a symbiont is unfed', () => {
    const scene = aScene({ A: [...fat, { fat: 1 }], B: [], links: [['symbiosis', B, A]] });
    expect(scene.play(burn(A, 1)).food(A)).toBe('1/1');
  });
});

describe('Grazing', () => {
  test('works again in the next turn, until the bank is empty', () => {
    const scene = aScene({ bank: 2, A: ['grazing', { food: 1 }] });
    expect(scene.play(use('grazing', A)).carryOn().play(use('grazing', A)).state.bank).toBe(0);
    expect(aScene({ A: ['grazing'] }).refusal(use('grazing', A))).toMatch('the bank is empty');
  });

  test('does not stand in for a compulsory take', () => {
    const scene = aScene({ bank: 3, A: ['grazing'], B: [] }).play(use('grazing', A));
    expect(scene.moves).toEqual([take(A), take(B)]);
  });
});

describe('Hibernation', () => {
  test('keeps an animal alive, and from eating', () => {
    const scene = aScene({ bank: 1, A: ['hibernation', 'parasite'] }).play(use('hibernation', A));
    expect(scene.refusal(take(A))).toMatch('it is hibernating');
    expect(scene.carryOn().animal(A)).toMatchObject({
      hibernating: false,
      hibernatedLastRound: true,
    });
  });

  test('is forbidden in the final round, and to a sated animal', () => {
    const sleep = use('hibernation', A);
    expect(aScene({ final: true, A: ['hibernation'] }).refusal(sleep)).toMatch('final round');
    expect(aScene({ A: ['hibernation', { food: 1 }] }).refusal(sleep)).toMatch('it is fed');
    expect(aScene({ A: ['hibernation', 'fat-tissue', { food: 1 }] }).refusal(sleep)).toBeNull();
  });

  test('is allowed again after a round awake', () => {
    const scene = aScene({ A: ['hibernation', { food: 1, hibernatedLastRound: true }] });
    expect(scene.play(pass).animal(A).hibernatedLastRound).toBe(false);
  });
});

describe('Mimicry', () => {
  test("lets the defender choose among their own animals within the carnivore's reach", () => {
    const scene = aScene({ A: hunter, B: [], X: ['mimicry'], Y: [], Z: [] }).play(attack(A, X));
    expect(scene.moves).toEqual([Y, Z].map((target) => defend('mimicry', { target })));
    expect(scene.refusal(defend('mimicry', { target: B }))).toMatch('another animal of yours');
    expect(scene.play(defend('mimicry', { target: Z })).food(X, Y, Z)).toBe('0/1 0/1 dead');
  });

  test('does nothing with no other target, or a second time in a round', () => {
    const alone = aScene({ A: hunter, X: ['mimicry'], Y: ['swimming'] });
    expect(alone.play(attack(A, X)).food(X)).toBe('dead');
    const spent = aScene({ A: hunter, X: ['mimicry', { used: ['mimicry'] }], Y: [] });
    expect(spent.play(attack(A, X)).food(X)).toBe('dead');
  });
});

test("Parasite goes once on an opponent's animal, and raises its need by two", () => {
  const scene = developing({ X: [] }).play(give('parasite', X));
  expect(scene.food(X)).toBe('0/3');
  expect(scene.refusal(give('parasite', X))).toMatch('it has that trait already');
  expect(scene.refusal(give('running', X))).toMatch('it is not yours');
});

describe('Piracy', () => {
  const victim = ['parasite', 'swimming', 'running', { food: 2 }];

  test('robs past any defence, its own kin too, once a round', () => {
    const scene = aScene({ A: ['piracy', 'parasite'], B: victim, X: victim });
    expect(scene.refusal(use('piracy', A, B))).toBeNull();
    expect(scene.play(use('piracy', A, X)).food(A, X)).toBe('1/3 1/3');
    expect(scene.refusal(use('piracy', A, X))).toMatch('already this round');
  });

  test('may store its loot as fat, but steals no fat and needs room', () => {
    const scene = aScene({
      A: ['piracy', 'fat-tissue', { food: 1 }],
      B: ['piracy', { food: 1 }],
      X: victim,
      Y: ['fat-tissue', { fat: 1 }],
    });
    expect(scene.refusal(use('piracy', A, Y))).toMatch('it has no food');
    expect(scene.refusal(use('piracy', B, X))).toMatch('no room for fat');
    expect(scene.play(use('piracy', A, X)).animal(A).fat).toBe(1);
  });
});

test('Poisonous poisons its eater, but a poisoned animal is harmless to eat', () => {
  const after = (prey) => aScene({ A: hunter, X: prey }).play(attack(A, X)).animal(A).poisoned;
  expect([after(['poisonous']), after([{ poisoned: true }])]).toEqual([true, false]);
});

describe('Running', () => {
  test.each([1, 2, 3, 4, 5, 6])('on a %i', (die) => {
    const scene = aScene({ A: hunter, X: ['running'] }).play(attack(A, X), die);
    expect(scene.food(X)).toBe(die < 4 ? 'dead' : '0/1');
  });

  test('is tried once in an attack, and afresh in the next', () => {
    const scene = aScene({ A: hunter, X: ['running', 'mimicry'], Y: ['mimicry'] });
    scene.play(attack(A, X)).play(defend('running'), 1);
    expect([scene.told('rolled').length, scene.food(X)]).toEqual([1, 'dead']);

    const twice = aScene({ A: hunter, B: hunter, X: ['running'] }).play(attack(A, X), 6);
    expect(twice.carryOn().play(attack(B, X), 6).food(X)).toBe('0/1');
  });
});

describe('Scavenger', () => {
  const scavenger = ['scavenger'];

  test("feeds one animal: the oldest of the first player, clockwise from the attacker's", () => {
    const scene = aScene({ seats: 3, turn: 1, A: scavenger, X: hunter, Y: [], Q: scavenger });
    expect(scene.play(attack(X, Y)).food(A, Q)).toBe('0/1 1/1');
    const own = aScene({ A: hunter, B: scavenger, C: scavenger, X: [], Y: scavenger });
    expect(own.play(attack(A, X)).food(B, C, Y)).toBe('1/1 0/1 0/1');
  });

  test('gets nothing from starvation, and cannot become a carnivore', () => {
    expect(aScene({ A: [], B: scavenger }).play(pass).food(B)).toBe('dead');
    expect(developing({ A: scavenger }).refusal(give('carnivorous', A))).toMatch(
      'it has Scavenger',
    );
  });
});

describe('Symbiosis', () => {
  test('protects one animal, and not its symbiont', () => {
    const scene = aScene({ A: hunter, X: [], Y: [], links: [['symbiosis', X, Y]] });
    expect(scene.targets).toEqual([X]);
    expect(scene.refusal(attack(A, Y))).toMatch('a symbiont protects it');
  });

  test('needs every symbiont fed, so a loop starves', () => {
    const both = [
      ['symbiosis', B, A],
      ['symbiosis', C, A],
    ];
    const scene = aScene({ bank: 3, A: [], B: [{ food: 1 }], C: [], links: both });
    expect(scene.moves).toEqual([take(C)]);
    const loop = [
      ['symbiosis', A, B],
      ['symbiosis', B, C],
      ['symbiosis', C, A],
    ];
    expect(aScene({ bank: 3, A: [], B: [], C: [], links: loop }).moves).toEqual([pass]);
  });
});

describe('Tail Loss', () => {
  const attacked = (prey, more = {}) =>
    aScene({ A: hunter, X: ['tail-loss', ...prey], Y: [], ...more }).play(attack(A, X));

  test('gives up itself, unasked, if there is nothing else', () => {
    const scene = attacked([]);
    expect([scene.animal(X).traits, scene.food(A)]).toEqual([[], '1/2']);
  });

  test('may give up a link, but no trait that the animal lacks, and cannot be declined', () => {
    const scene = attacked([], { links: [['cooperation', Y, X]] });
    expect(scene.refusal(defend('tail-loss', { drop: 'running' }))).toMatch('one of its traits');
    expect(scene.refusal(pass)).toMatch('Choose its defence first');
    expect(scene.refusal(pass, 0)).toMatch('not your turn');
    scene.play(defend('tail-loss', { drop: 'cooperation', partner: Y }));
    expect(scene.state).toMatchObject({ links: [], turn: 0 });
    expect(scene.state.players[1].discards).toMatchObject([{ trait: 'cooperation' }]);
  });

  test('loses the fat that no longer fits, and wakes without Hibernation', () => {
    const fat = attacked(['fat-tissue', 'fat-tissue', { fat: 2 }]);
    expect(fat.play(defend('tail-loss', { drop: 'fat-tissue' })).animal(X).fat).toBe(1);
    const asleep = attacked(['hibernation', { hibernating: true }]);
    expect(asleep.play(defend('tail-loss', { drop: 'hibernation' })).animal(X).hibernating).toBe(
      false,
    );
  });
});
