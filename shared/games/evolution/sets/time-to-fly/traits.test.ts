import { describe, expect, test } from 'vitest';
import {
  A,
  ANGLERFISH,
  B,
  C,
  Q,
  X,
  Y,
  Z,
  aFlyScene,
  attack,
  burn,
  decline,
  defend,
  developing,
  give,
  outwit,
  pass,
  shed,
  take,
  use,
} from '../../../../../test/support/evolution/scene.ts';
import { seeded } from '../../../../engine/core/random.ts';
import { leave } from '../../decide/index.ts';
import { scoreOf } from '../../table/score.ts';

const HUNTER = ['carnivorous'];
const CLEVER = ['carnivorous', 'intellect'];
const AMBUSHER = ['carnivorous', 'ambush'];
const CLOSED = ['shell', { used: ['shell'] }];
const claim = (animal) => ({ type: 'claim', trait: 'shell', animal });
const traitsOn = (scene, id) => scene.animal(id).traits.map(({ trait }) => trait);

test('Flight counts links and each Fat Tissue, on both sides', () => {
  const fliers = {
    X: ['flight', 'fat-tissue', 'fat-tissue'],
    Y: ['flight', 'running'],
    Z: ['flight'],
  };
  expect(aFlyScene({ A: HUNTER, ...fliers }).targets).toEqual([X, Y]);
  expect(aFlyScene({ A: HUNTER, ...fliers, links: [['trematode', Y, Z]] }).targets).toEqual([
    X,
    Y,
    Z,
  ]);
  expect(
    aFlyScene({ A: HUNTER, B: [], ...fliers, links: [['cooperation', A, B]] }).targets,
  ).toEqual([B, X]);
});

describe('Specialization', () => {
  const eat = use('specialization-a', A);

  test('is a main action that spares the bank, feeds links, and works once a round', () => {
    const scene = aFlyScene({
      bank: 2,
      A: ['specialization-a', 'parasite', 'grazing'],
      B: [],
      links: [['cooperation', A, B]],
    }).play(eat);
    expect([scene.food(A, B), scene.state.bank]).toEqual(['1/3 1/1', 2]);
    expect(scene.refusal(take(A))).toMatch('already this turn');
    expect(scene.play({ type: 'finish' }).refusal(eat)).toMatch('already this round');
  });

  test('cannot follow a main action, nor feed the full, and is never compulsory', () => {
    const A_ = ['specialization-a'];
    expect(aFlyScene({ A: A_, mainActionSpent: true }).refusal(eat)).toMatch('already this turn');
    expect(aFlyScene({ A: [...A_, { food: 1 }] }).refusal(eat)).toMatch('it is fed');
    expect(aFlyScene({ A: A_ }).refusal(pass)).toBeNull();
  });

  test('takes one letter to an animal', () => {
    const scene = developing({ A: ['specialization-a'] });
    expect(scene.refusal(give('specialization-b', A))).toMatch('no animal can have both');
  });
});

describe('Metamorphosis', () => {
  test.each([
    ['hibernation', { A: ['metamorphosis', 'hibernation', { hibernating: true }] }, undefined],
    ['shell', { A: ['metamorphosis', ...CLOSED] }, undefined],
    ['symbiosis', { A: ['metamorphosis'], B: [], links: [['symbiosis', B, A]] }, B],
  ])('sheds the %s that keeps it from eating, and nothing else', (drop, spec, partner) => {
    const scene = aFlyScene(spec);
    expect(scene.moves).toEqual([shed(A, drop, partner), pass]);
    expect(scene.play(shed(A, drop, partner)).food(A)).toBe('1/1');
    expect(scene.state).toMatchObject({ loose: [], mainActionSpent: true });
  });

  test('sheds itself, but not the only room that it has', () => {
    const scene = aFlyScene({ A: ['metamorphosis', 'fat-tissue', { food: 1 }] });
    expect(scene.refusal(shed(A, 'fat-tissue'))).toMatch('no room for fat');
    expect(scene.refusal(use('metamorphosis', A))).toMatch('name one of its traits');
    expect(scene.play(shed(A, 'metamorphosis')).animal(A).fat).toBe(1);
  });
});

describe('Trematode', () => {
  test('links two animals of one opponent, once', () => {
    const scene = developing({
      seats: 3,
      A: [],
      B: [],
      X: [],
      Y: [],
      Z: [],
      Q: [],
      links: [['trematode', Y, Z]],
    });
    expect(scene.refusal(give('trematode', A, B))).toMatch('it is yours');
    expect(scene.refusal(give('trematode', X, Q))).toMatch('different players');
    expect(scene.refusal(give('trematode', Z, Y))).toMatch('that link already');
    expect(scene.refusal(give('trematode', X))).toMatch('of one opponent');
    expect(scene.play(give('trematode', X, Y)).food(X, Y)).toBe('0/2 0/3');
  });

  test('cannot be shed', () => {
    const scene = aFlyScene({ A: ['metamorphosis'], B: [], links: [['trematode', A, B]] });
    expect(scene.refusal(shed(A, 'trematode', B))).toMatch('Trematode cannot be given up');
  });

  test('starves both before it goes, and counts 3 in their pile', () => {
    const scene = aFlyScene({
      A: ['viviparous', { food: 2 }],
      B: [],
      links: [['trematode', A, B]],
    }).play(pass);
    expect([scene.food(A, B), scene.told('born')]).toEqual(['dead dead', []]);
    expect(scoreOf(scene.state, 0).discards).toBe(9);
  });
});

describe('Viviparous', () => {
  test.each([
    [['hibernation'], use('hibernation', A)],
    [['fat-tissue', { food: 1, fat: 1 }], burn(A, 1)],
  ])('gives birth by any means: %j', (parts, move) => {
    expect(
      aFlyScene({ A: ['viviparous', ...parts] })
        .play(move)
        .told('born'),
    ).toHaveLength(1);
  });

  test('gives birth once a round, and never from an empty deck', () => {
    const mother = { bank: 2, A: ['viviparous', 'fat-tissue', { food: 1 }] };
    const scene = aFlyScene(mother).play(take(A)).carryOn();
    expect([scene.told('took').length, scene.told('born').length]).toEqual([2, 1]);
    expect(
      aFlyScene({ ...mother, deck: [], deckSize: 0 })
        .play(take(A))
        .told('born'),
    ).toEqual([]);
  });

  test('can bear an Anglerfish, and a final round follows the last card', () => {
    const scene = aFlyScene({
      deck: ['anglerfish'],
      deckSize: 1,
      bank: 1,
      A: ['viviparous', { food: 1 }],
    })
      .play(take(A))
      .carryOn();
    expect(scene.state.animals.at(-1)).toMatchObject({ card: 'anglerfish', traits: [] });
    expect(scene.told('dealt')).toEqual([]);
    expect(scene.told('round-began')).toMatchObject([{ round: 2, final: true }]);
  });
});

describe('Shell and Ink Cloud', () => {
  test('can be declined, unless another defence is left', () => {
    const scene = aFlyScene({ A: HUNTER, X: ['shell', 'ink-cloud', 'running'] }).play(attack(A, X));
    expect(scene.refusal(decline)).toMatch('cannot be declined');
    expect(scene.play(defend('running'), 1).moves).toEqual([
      defend('shell'),
      defend('ink-cloud'),
      decline,
    ]);
    expect(scene.play(decline).food(A, X)).toBe('2/2 dead');
  });

  test('a Shell spends the attacker, and keeps off the next', () => {
    const scene = aFlyScene({ A: HUNTER, B: HUNTER, X: ['shell'] });
    scene.play(attack(A, X)).play(defend('shell')).carryOn();
    expect(scene.refusal(attack(A, B))).toMatch('already this round');
    expect(scene.refusal(attack(B, X))).toMatch('hiding');
  });

  test('a hiding animal cannot eat, but can graze, hibernate and burn', () => {
    const scene = aFlyScene({
      bank: 1,
      A: ['carnivorous', 'grazing', 'hibernation', 'fat-tissue', { fat: 1 }, ...CLOSED],
      X: [],
    });
    expect(scene.moves).toEqual([burn(A, 1), use('grazing', A), use('hibernation', A), pass]);
  });

  test('a loose Shell scores nothing, is claimed as a main action, and works at once', () => {
    const scene = aFlyScene({
      A: CLEVER,
      B: ['shell'],
      X: CLOSED,
      Y: [{ used: ['shell'] }],
      Z: ['shell'],
    });
    expect(scene.refusal(claim(A))).toMatch('no such card');
    scene.play(outwit(A, X, 'shell')).carryOn();
    expect(scoreOf(scene.state, 1).discards).toBe(2);
    expect(scene.refusal(claim(Z))).toMatch('has that trait already');
    expect(scene.refusal(claim(A))).toMatch('not yours');
    expect(scene.play(claim(Y)).state).toMatchObject({ loose: [], mainActionSpent: true });
    expect(scene.animal(Y)).toMatchObject({ traits: [{ trait: 'shell' }], used: [] });
  });
});

describe('Intellect', () => {
  test.each([
    ['high-body-weight', {}],
    ['burrowing', { food: 1 }],
    ['swimming', {}],
    ['flight', {}],
    ['running', {}],
    ['tail-loss', {}],
    ['ink-cloud', {}],
    ['shell', {}],
  ])('gets past %s', (trait, fields) => {
    const scene = aFlyScene({ A: CLEVER, X: [trait, fields] });
    expect(scene.play(outwit(A, X, trait)).food(X)).toBe('dead');
  });

  test('gets past one Symbiosis, but not two', () => {
    const links = [
      ['symbiosis', Y, X],
      ['symbiosis', Z, X],
      ['symbiosis', Z, Y],
    ];
    const scene = aFlyScene({ A: CLEVER, X: [], Y: [], Z: [], links });
    expect(scene.moves).toEqual([outwit(A, Y, 'symbiosis'), attack(A, Z), pass]);
  });

  test('is needed to ignore anything, and ignores only what is in the way', () => {
    const scene = aFlyScene({ A: CLEVER, B: HUNTER, X: ['running', 'grazing'] });
    expect(scene.refusal(outwit(B, X, 'running'))).toMatch('no Intellect');
    expect(scene.refusal(outwit(A, X, 'grazing'))).toMatch('no protection');
  });

  test('holds for its card after an Ink Cloud, and serves for no other', () => {
    const scene = aFlyScene({ A: CLEVER, X: ['camouflage', 'ink-cloud'], Y: ['camouflage'] });
    scene
      .play(outwit(A, X, 'camouflage'))
      .play(defend('ink-cloud'))
      .carryOn();
    expect(scene.refusal(outwit(A, Y, 'camouflage'))).toMatch('already this round');
    expect(scene.play(attack(A, X)).food(X)).toBe('dead');
  });

  test('holds when a Mimicry returns the attack, and opens no other target', () => {
    const scene = aFlyScene({
      A: CLEVER,
      X: ['camouflage', 'mimicry'],
      Y: ['mimicry'],
      Z: ['camouflage'],
    }).play(outwit(A, X, 'camouflage'));
    expect(scene.told('redirected').map(({ target }) => target)).toEqual([Y, X]);
    expect(scene.food(X)).toBe('dead');
  });
});

describe('Ambush', () => {
  test.each([
    ['is spent', { X: [...AMBUSHER, { used: ['carnivorous'] }] }],
    ['is fed', { X: [...AMBUSHER, { food: 2 }] }],
    ['is no carnivore', { X: ['ambush'] }],
    ['cannot reach', { X: [...AMBUSHER, 'swimming'] }],
    ["is the taker's own", { B: AMBUSHER }],
  ])('nobody is asked if the ambusher %s', (_, spec) => {
    const scene = aFlyScene({ bank: 1, A: [], ...spec }).play(take(A));
    expect([scene.told('paused'), scene.food(A)]).toEqual([[], '1/1']);
  });

  test('passes Burrowing, and leaves no time to close a Shell', () => {
    const scene = aFlyScene({
      bank: 1,
      A: ['burrowing', 'shell', 'fat-tissue', { food: 1 }],
      X: AMBUSHER,
    });
    expect(scene.play(take(A)).play(attack(X, A)).food(A)).toBe('dead');
  });

  test('goes clockwise and oldest first, with one try each, for players who have passed too', () => {
    const scene = aFlyScene({
      seats: 3,
      turn: 1,
      bank: 1,
      A: AMBUSHER,
      B: AMBUSHER,
      X: ['ink-cloud'],
      Q: AMBUSHER,
    });
    scene.state.players[0].passed = true;
    scene.play(take(X)).play(attack(Q, X)).play(defend('ink-cloud'));
    expect(scene.refusal(attack(B, X))).toMatch('how animal 1 attacks animal 4');
    scene.play(decline).play(decline);
    expect(scene.told('asked').map(({ attacker }) => attacker)).toEqual([Q, A, B]);
    expect(scene.food(X)).toBe('1/1');
  });

  test('is not made by a player who has left, even one who was being asked', () => {
    const scene = aFlyScene({ seats: 3, bank: 1, A: [], X: AMBUSHER, Y: AMBUSHER }).play(take(A));
    scene.record(leave(scene.state, 1, seeded(1)));
    expect([scene.told('asked').length, scene.told('attacked')]).toEqual([1, []]);
    expect(scene.told('received')[0]).toMatchObject({ animal: A });
  });

  test('leaves the token if its victim has been filled meanwhile', () => {
    const scene = aFlyScene({ bank: 1, A: ['mimicry', 'scavenger'], B: ['grazing'], X: AMBUSHER });
    scene.play(take(A)).play(attack(X, A));
    expect([scene.food(A, B), scene.state.bank]).toEqual(['1/1 dead', 1]);
  });

  test('pauses a chain at a Communication, which then goes on', () => {
    const links = [
      ['communication', A, B],
      ['cooperation', A, C],
    ];
    const scene = aFlyScene({ bank: 2, A: ['swimming'], B: [], C: [], X: AMBUSHER, links });
    expect(scene.play(take(A)).food(A, B, C)).toBe('1/1 0/1 0/1');
    expect(scene.state.links[0].spent).toBe(true);
    expect([scene.play(attack(X, B)).food(B, C), scene.state.bank]).toEqual(['dead 1/1', 1]);
  });
});

describe('Anglerfish', () => {
  test('is played only as an animal', () => {
    expect(developing({ A: [] }).refusal(give('anglerfish', A))).toMatch('only as a new animal');
  });

  test('is turned up unasked when attacked, even by Intellect, and scores as a carnivore', () => {
    const scene = aFlyScene({ A: CLEVER, X: [ANGLERFISH], Y: [ANGLERFISH, { food: 1 }] });
    expect(scene.play(attack(A, Y)).food(A, X, Y)).toBe('dead 0/1 2/2');
    expect(scoreOf(scene.state, 1).total).toBe(6);
  });

  test("guards no animal with a trait, and none from its owner's carnivore", () => {
    const spec = { A: HUNTER, B: [], C: [ANGLERFISH], X: [ANGLERFISH], Y: ['grazing'] };
    expect(aFlyScene(spec).play(attack(A, Y)).food(Y)).toBe('dead');
    expect(aFlyScene(spec).play(attack(A, B)).food(B)).toBe('dead');
  });

  test('is disarmed by a link', () => {
    const scene = aFlyScene({ A: HUNTER, X: [ANGLERFISH], Y: [], links: [['trematode', X, Y]] });
    expect(scene.play(attack(A, X)).food(X)).toBe('dead');
  });

  test('must strike, ignoring a trait that its owner chooses, and meets the other defences', () => {
    const scene = aFlyScene({ A: [...HUNTER, 'poisonous', 'ink-cloud'], X: [ANGLERFISH] }).play(
      attack(A, X),
    );
    expect(scene.moves).toEqual([outwit(X, A, 'ink-cloud'), outwit(X, A, 'poisonous')]);
    expect(scene.refusal(attack(X, A))).toMatch('which trait');
    scene.play(outwit(X, A, 'poisonous')).play(defend('ink-cloud'));
    expect(scene.animal(X)).toMatchObject({ used: [], ignoring: null });
    expect(scene.animal(A).used).toContain('carnivorous');
  });

  test('is not spent on an attacker out of reach', () => {
    const scene = aFlyScene({
      A: [...HUNTER, 'camouflage', 'high-body-weight'],
      X: [ANGLERFISH],
    }).play(attack(A, X));
    expect([traitsOn(scene, X), scene.animal(X).used]).toEqual([['carnivorous'], []]);
  });

  test('meets an ambush, and then takes its token', () => {
    const scene = aFlyScene({ bank: 1, A: [ANGLERFISH], X: [...AMBUSHER, 'running', 'tail-loss'] });
    scene
      .play(take(A))
      .play(attack(X, A))
      .play(outwit(A, X, 'tail-loss'), 6);
    expect([scene.food(A, X), scene.state.bank]).toEqual(['1/2 0/2', 0]);
  });

  test('can be turned on another Anglerfish by Mimicry', () => {
    const scene = aFlyScene({
      A: [...HUNTER, 'mimicry', 'camouflage'],
      B: [ANGLERFISH],
      X: [ANGLERFISH],
    });
    expect(scene.play(attack(A, X)).food(A, B, X)).toBe('0/2 2/2 dead');
  });

  test('that has lost its Carnivorous is an ordinary animal', () => {
    const scene = aFlyScene({ A: HUNTER, X: [ANGLERFISH, { faceUp: true }] });
    expect(scene.play(attack(A, X)).food(X)).toBe('dead');
  });
});
