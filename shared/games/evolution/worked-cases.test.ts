import { expect, test } from 'vitest';
import { A, B, C, X, Y, Z, aScene, developing } from '../../../test/support/evolution/scene.ts';
import {
  attack,
  burn,
  defend,
  finish,
  give,
  pass,
  take,
  use,
} from '../../../test/support/evolution/scene.ts';
import { scoreOf } from './table/score.ts';

test('1. a carnivore cannot get Scavenger, Carnivorous or its own Parasite', () => {
  const scene = developing({ A: ['carnivorous'] });
  expect(scene.refusal(give('scavenger', A))).toMatch('it has Carnivorous');
  expect(scene.refusal(give('carnivorous', A))).toMatch('it has that trait already');
  expect(scene.refusal(give('parasite', A))).toMatch("goes on an opponent's animal");
});

test.each([
  [2, [3], 5],
  [3, [3, 4], 7],
  [4, [3, 4], 9],
])('2. %i players who roll %j have a bank of %i', (seats, dice, bank) => {
  expect(developing({ seats, A: [], B: [] }).play(pass, ...dice).state.bank).toBe(bank);
});

test('3. an empty Fat Tissue must be filled from the bank', () => {
  const scene = aScene({ bank: 1, A: ['fat-tissue', { food: 1 }] });
  expect(scene.refusal(pass)).toMatch('animal 1 can eat');
  expect(scene.play(take(A)).animal(A)).toMatchObject({ food: 1, fat: 1 });
});

test('4. an animal grazes once a turn, and a turn of grazing is no pass', () => {
  const scene = aScene({ bank: 3, A: ['grazing', { food: 1 }] }).play(use('grazing', A));
  expect(scene.refusal(use('grazing', A))).toMatch('already this turn');
  scene.play(finish);
  expect(scene.state).toMatchObject({ bank: 2, players: [{ passed: false }, { passed: true }] });
});

test('5. burning is a main action, and fires no link', () => {
  const scene = aScene({
    bank: 1,
    A: ['high-body-weight', 'fat-tissue', 'fat-tissue', { fat: 2 }],
    B: [],
    links: [['cooperation', A, B]],
  }).play(burn(A, 2));
  expect(scene.food(A, B)).toBe('2/2 0/1');
  expect(scene.refusal(take(B))).toMatch('already this turn');
});

test('6. a swimmer attacks only a swimmer that it can see', () => {
  const scene = aScene({
    A: ['carnivorous', 'swimming'],
    X: [],
    Y: ['swimming', 'camouflage'],
    Z: ['swimming'],
  });
  expect(scene.targets).toEqual([Z]);
});

test('7. a hibernating animal is fed, so it is in its burrow', () => {
  const scene = aScene({ A: ['carnivorous'], X: ['burrowing', { hibernating: true }] });
  expect(scene.refusal(attack(A, X))).toMatch('in its burrow');
});

test('8. a runner escapes on a 4, and the carnivore is spent', () => {
  const scene = aScene({ A: ['carnivorous'], X: ['running'] }).play(attack(A, X), 4);
  expect(scene.food(A, X)).toBe('0/2 0/1');
  expect(scene.animal(A).used).toEqual(['carnivorous']);
});

test('9. after a failed run, Mimicry is forced', () => {
  const scene = aScene({ A: ['carnivorous'], X: ['running', 'mimicry'], Y: [] }).play(attack(A, X));
  expect(scene.awaited).toBe(1);
  expect(scene.play(defend('running'), 3).food(A, X, Y)).toBe('2/2 0/1 dead');
});

test('10. two mimics turn the attack there and back', () => {
  const scene = aScene({ A: ['carnivorous'], X: ['mimicry'], Y: ['mimicry'] }).play(attack(A, X));
  expect(scene.told('redirected').map(({ target }) => target)).toEqual([Y, X]);
  expect(scene.food(X, Y)).toBe('dead 0/1');
});

test('11. Tail Loss sheds a Parasite, with no poison and no scavenging', () => {
  const scene = aScene({
    A: ['carnivorous'],
    X: ['tail-loss', 'parasite', 'poisonous', { food: 2 }],
    Y: ['scavenger'],
  });
  scene.play(attack(A, X)).play(defend('tail-loss', { drop: 'parasite' }));
  expect(scene.food(X, A, Y)).toBe('1/1 1/2 0/1');
  expect(scene.animal(A).poisoned).toBe(false);
});

test('12. a poisoned carnivore dies although it is fed', () => {
  const scene = aScene({ A: ['carnivorous'], X: ['poisonous'] }).play(attack(A, X));
  expect(scene.food(A)).toBe('2/2');
  expect(scene.carryOn().told('died')).toMatchObject([
    { animal: X },
    { animal: A, cause: 'poisoned' },
  ]);
});

test('13. a scavenger that cannot eat is skipped', () => {
  const scene = aScene({
    A: ['carnivorous'],
    B: ['scavenger', { food: 1 }],
    X: [],
    Y: ['scavenger'],
  });
  expect(scene.play(attack(A, X)).food(B, Y)).toBe('1/1 1/1');
});

test('14. a pirate robs only the unfed', () => {
  const scene = aScene({ A: ['piracy'], X: [{ food: 1 }], Y: ['high-body-weight', { food: 1 }] });
  expect(scene.refusal(use('piracy', A, X))).toMatch('it is fed');
  expect(scene.play(use('piracy', A, Y)).food(A, Y)).toBe('1/1 0/2');
});

test('15. Communication stops when the bank is empty', () => {
  const links = [
    ['communication', A, B],
    ['communication', B, C],
  ];
  const scene = aScene({ bank: 2, A: [], B: [], C: [], links }).play(take(A));
  expect(scene.food(A, B, C)).toBe('1/1 1/1 0/1');
  expect(scene.state.bank).toBe(0);
});

test('16. a kill runs down a chain of Cooperation, one token a link', () => {
  const links = [
    ['cooperation', A, B],
    ['cooperation', B, C],
  ];
  const scene = aScene({ A: ['carnivorous'], B: ['high-body-weight'], C: [], X: [], links });
  expect(scene.play(attack(A, X)).food(A, B, C)).toBe('2/2 1/2 1/1');
});

test('17. the symbiont eats first', () => {
  const links = [
    ['symbiosis', B, A],
    ['cooperation', A, B],
  ];
  const scene = aScene({ bank: 1, A: [], B: [], links });
  expect(scene.refusal(take(A))).toMatch('its symbiont must be fed first');
  expect(scene.play(take(B)).food(A, B)).toBe('1/1 1/1');
});

test('18. no animal hibernates two rounds running', () => {
  const scene = aScene({ A: ['hibernation'] })
    .play(use('hibernation', A))
    .carryOn();
  scene.record([
    { type: 'feeding-began', bank: 0 },
    { type: 'turn-began', seat: 0 },
  ]);
  expect(scene.refusal(use('hibernation', A))).toMatch('it hibernated last round');
});

test('19. a short deck is shared out, and the next round is the last', () => {
  const deck = ['piracy', 'piracy', 'running', 'running'];
  const scene = aScene({ deck, deckSize: 4, A: [{ food: 1 }], B: [{ food: 1 }] }).play(pass);
  expect(scene.state.players.map(({ hand }) => hand.length)).toEqual([2, 2]);
  expect(scene.state).toMatchObject({ first: 1, turn: 1, final: true });

  const fullDeck = aScene({ A: [{ food: 1 }], B: [{ food: 1 }] }).play(pass);
  expect(fullDeck.state.players.map(({ hand }) => hand.length)).toEqual([3, 6]);
});

test('20. a tie goes to the richer discard pile', () => {
  const fed = [{ food: 1 }];
  const scene = aScene({
    final: true,
    A: ['carnivorous', 'parasite', { food: 4 }],
    B: fed,
    X: fed,
    links: [['cooperation', A, B]],
  });
  const { state } = scene;
  for (const id of [8, 9, 10, 11]) state.animals.push({ ...scene.animal(X), id });
  state.players[0].discards = [null, null, null].map((trait) => ({ trait }));
  state.players[1].discards = [null, 'running', 'swimming', 'piracy'].map((trait) => ({ trait }));
  expect(scene.play(pass).told('scored')).toMatchObject([{ totals: [10, 10], winners: [0] }]);
  expect([0, 1].map((seat) => scoreOf(scene.state, seat).discards)).toEqual([6, 5]);
});
