import { expect, test } from 'vitest';
import {
  A,
  ANGLERFISH,
  B,
  X,
  Y,
  Z,
  aFlyScene,
  attack,
  decline,
  defend,
  outwit,
  shed,
  take,
  use,
} from '../../../../../test/support/evolution/scene.ts';
import { scoreOf } from '../../table/score.ts';

test('1. Flight stops a carnivore with as many traits', () => {
  expect(aFlyScene({ A: ['carnivorous'], X: ['flight'] }).refusal(attack(A, X))).toMatch(
    'it flies',
  );
});

test('2. a Parasite weighs a flier down', () => {
  const scene = aFlyScene({ A: ['carnivorous'], X: ['flight', 'parasite'] });
  expect(scene.play(attack(A, X)).food(X)).toBe('dead');
});

test('3. a Specialization works only while it is the only one', () => {
  const scene = aFlyScene({
    A: ['specialization-a'],
    B: ['specialization-b'],
    X: ['specialization-a'],
  });
  expect(scene.refusal(use('specialization-a', A))).toMatch('animal 4 has the same');
  expect(scene.play(use('specialization-b', B)).food(B)).toBe('1/1');
});

test('4. Metamorphosis sheds only what adds no need', () => {
  const scene = aFlyScene({ A: ['metamorphosis', 'high-body-weight', 'running'] });
  expect(scene.refusal(shed(A, 'high-body-weight'))).toMatch('adds to its need');
  expect(scene.play(shed(A, 'running')).food(A)).toBe('1/2');
});

test('5. Tail Loss cannot drop a Trematode', () => {
  const scene = aFlyScene({
    A: ['carnivorous'],
    X: ['tail-loss'],
    Y: [],
    links: [['trematode', X, Y]],
  }).play(attack(A, X));
  expect(scene.told('defended')).toMatchObject([{ drop: 'tail-loss', forced: true }]);
  expect(scene.food(A)).toBe('1/2');
});

const twoCards = { deck: ['running', 'swimming'], deckSize: 2 };

test('6. a Viviparous animal gives birth when it is fed', () => {
  const scene = aFlyScene({ ...twoCards, bank: 1, A: ['viviparous', { food: 1 }] }).play(take(A));
  expect([scene.food(A, scene.told('born')[0].animal), scene.state.deckSize]).toEqual([
    '2/2 1/1',
    1,
  ]);
});

test('7. losing a Trematode can bring on a birth', () => {
  const scene = aFlyScene({
    ...twoCards,
    A: ['carnivorous'],
    X: ['viviparous', { food: 2 }],
    Y: [],
    links: [['trematode', X, Y]],
  });
  expect(scene.food(X)).toBe('2/3');
  expect(scene.play(attack(A, Y)).food(X, Y)).toBe('2/2 dead');
  expect(scene.told('born')).toMatchObject([{ seat: 1, parent: X }]);
});

test('8. an animal starves in its Shell, which stays', () => {
  const scene = aFlyScene({ bank: 1, A: ['carnivorous'], X: ['shell'] });
  scene.play(attack(A, X)).play(defend('shell')).carryOn();
  expect(scene.told('passed')[0]).toMatchObject({ seat: 1, forced: true });
  expect(scene.told('took')).toMatchObject([{ animal: A, forced: true }]);
  expect(scene.told('died').map(({ cause }) => cause)).toEqual(['starved', 'starved']);
  expect(scene.state.loose).toMatchObject([{ trait: 'shell' }]);
});

test('9. an Ink Cloud stops only the first attack', () => {
  const scene = aFlyScene({ A: ['carnivorous'], X: ['ink-cloud'] });
  scene.play(attack(A, X)).play(defend('ink-cloud')).carryOn();
  expect(scene.play(attack(A, X)).food(A, X)).toBe('2/2 dead');
});

test('10. Intellect ignores one trait', () => {
  const scene = aFlyScene({
    A: ['carnivorous', 'intellect'],
    X: ['camouflage'],
    Y: ['camouflage', 'high-body-weight'],
    Z: ['poisonous'],
  });
  expect(scene.targets).toEqual([X, Z]);
  expect(scene.play(outwit(A, Z, 'poisonous')).food(A, Z)).toBe('2/3 dead');
  expect(scene.animal(A).poisoned).toBe(false);
});

test('11. Intellect brings no swimmer ashore', () => {
  const scene = aFlyScene({ A: ['carnivorous', 'intellect', 'swimming'], X: [] });
  expect(scene.targets).toEqual([]);
  expect(scene.refusal(outwit(A, X, 'swimming'))).toMatch('your carnivore swims');
});

// The answer that `always` gives is made here by hand. standing-orders.test.ts has the order.
test('12. an ambush leaves the token in the bank', () => {
  const scene = aFlyScene({ bank: 1, A: [], X: ['carnivorous', 'ambush'] }).play(take(A));
  expect(scene.moves).toEqual([attack(X, A), decline]);
  expect([scene.play(attack(X, A)).food(A, X), scene.state.bank]).toEqual(['dead 2/2', 1]);
});

test('13. an animal that outruns an ambush gets its token', () => {
  const scene = aFlyScene({ bank: 1, A: ['running'], X: ['carnivorous', 'ambush'] });
  scene.play(take(A)).play(attack(X, A), 5);
  expect([scene.food(A), scene.animal(X).used, scene.state.bank]).toEqual([
    '1/1',
    ['carnivorous'],
    0,
  ]);
});

test('14. an Anglerfish guards a bare animal, and eats the attacker', () => {
  const scene = aFlyScene({ A: ['carnivorous', 'camouflage'], X: [ANGLERFISH], Y: [] });
  scene.play(attack(A, Y)).play(use('anglerfish', X));
  expect(scene.told('attacked')[1]).toMatchObject({
    animal: X,
    ignore: 'camouflage',
    forced: true,
  });
  expect(scene.food(A, X, Y)).toBe('dead 2/2 0/1');
});

test('15. a Parasite disarms an Anglerfish', () => {
  const scene = aFlyScene({ A: ['carnivorous', 'camouflage'], X: ['parasite', ANGLERFISH], Y: [] });
  expect(scene.play(attack(A, X)).food(A, X)).toBe('2/2 dead');
});

test('16. a Trematode scores 3, and a hidden Anglerfish 2', () => {
  const { state } = aFlyScene({ A: [], B: [], X: [ANGLERFISH], links: [['trematode', A, B]] });
  expect([0, 1].map((seat) => scoreOf(state, seat).total)).toEqual([7, 2]);
});
