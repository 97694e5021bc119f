import { describe, expect, test } from 'vitest';
import {
  A,
  ANGLERFISH,
  X,
  Y,
  Z,
  aFlyScene,
  attack,
  take,
} from '../../../test/support/evolution/scene.ts';
import { waitingFor } from '../../engine/core/game.ts';
import { play } from '../../engine/core/play.ts';
import { seeded } from '../../engine/core/random.ts';
import { accepted } from '../../engine/core/refusal.ts';
import { createGame } from '../../engine/core/seating.ts';
import { legalMoves, toldTo, viewOf } from '../../engine/core/visibility.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { evolution } from './index.ts';

const context = () => ({ now: 0, random: seeded(1) });
const holders = ['ann', 'bob'].map((id) => ({ type: 'person', id, name: id }));
const options = evolution.schemas.options.parse({ sets: ['base', 'time-to-fly'] });
const start = createGame(evolution, { id: 'g', options, holders }, context());

/** Grazing keeps the first player's turn from ending by itself. */
const gameAt = (spec) => ({
  ...start,
  state: aFlyScene({ bank: 5, B: ['grazing'], ...spec }).state,
});
const after = (game, ...moves) =>
  moves.reduce((now, [seat, move]) => accepted(play(now, seat, move, context())), game);
const order = (trait, animal, setting) => [1, { type: 'order', trait, animal, setting }];
const defendForMe = [1, { type: 'defend-for-me', on: true }];
const told = (game, type) => toldTo(game, null).filter((event) => event.type === type);

describe('an ambusher', () => {
  const game = gameAt({ A: [], X: ['carnivorous', 'ambush'] });

  test.each([
    ['has no order', [], 1, 0],
    ['is set to always', [order('ambush', X, 'always')], 0, 1],
    ['is set to never', [order('ambush', X, 'never')], 0, 0],
    ['is defended for', [defendForMe], 0, 1],
    ['is set to never, and defended for', [order('ambush', X, 'never'), defendForMe], 0, 0],
  ])('that %s', (_, orders, awaited, deaths) => {
    const next = after(game, ...orders, [0, take(A)]);
    expect([waitingFor(next), told(next, 'died').length]).toEqual([[awaited], deaths]);
  });

  test('follows an order that is given while it is being asked', () => {
    expect(waitingFor(after(game, [0, take(A)], order('ambush', X, 'never')))).toEqual([0]);
  });

  test('shows its order to its owner alone', () => {
    const next = after(game, order('ambush', X, 'always'));
    expect(viewOf(next, 1).orders).toEqual([{ trait: 'ambush', animal: X, setting: 'always' }]);
    for (const viewer of [0, null]) expect(viewOf(next, viewer)).toEqual(viewOf(game, viewer));
  });

  test.each([
    [['camouflage', 'running'], 'camouflage'],
    [['poisonous', 'tail-loss', 'running'], 'running'],
    [['poisonous'], 'poisonous'],
  ])('with Intellect, unasked, meets %j by ignoring %s', (traits, ignore) => {
    const clever = gameAt({ A: traits, X: ['carnivorous', 'ambush', 'intellect'] });
    expect(told(after(clever, defendForMe, [0, take(A)]), 'attacked')).toMatchObject([{ ignore }]);
  });
});

describe('an Anglerfish', () => {
  const hunt = [0, attack(A, Y)];
  const twin = (parts) => gameAt({ A: ['carnivorous'], X: parts, Y: [] });

  test('guards unless told not to, and the oldest guard turns up', () => {
    const game = gameAt({ A: ['carnivorous'], X: [ANGLERFISH], Y: [], Z: [ANGLERFISH] });
    const turnedUp = (...orders) => told(after(game, ...orders, hunt), 'turned-up');
    expect(turnedUp()).toMatchObject([{ animal: X }]);
    expect(turnedUp(order('anglerfish', X, 'never'))).toMatchObject([{ animal: Z }]);
  });

  test('that is attacked itself turns up whatever its order', () => {
    const next = after(twin([ANGLERFISH]), order('anglerfish', X, 'never'), [0, attack(A, X)]);
    expect(viewOf(next, null).animals.find(({ id }) => id === X).card).toBe('anglerfish');
  });

  test('looks like any animal to others, before and after an attack that it lets pass', () => {
    const tries = [
      attack(A, X),
      attack(A, Y),
      attack(A, 99),
      { type: 'decline' },
      { type: 'use', trait: 'anglerfish', animal: X },
      order('anglerfish', X, 'never')[1],
    ];
    const seen = (game) => ({
      views: [0, null].map((viewer) => [viewOf(game, viewer), toldTo(game, viewer)]),
      moves: legalMoves(game, 0),
      refusals: tries.map((move) => play(game, 0, move, context()).message),
      awaited: waitingFor(game),
      movers: game.log.map(({ seat }) => seat),
    });
    const fish = after(twin([ANGLERFISH]), order('anglerfish', X, 'never'));
    expect(seen(fish)).toEqual(seen(twin([])));
    expect(seen(after(fish, hunt))).toEqual(seen(after(twin([]), hunt)));
    expect(told(after(fish, hunt), 'died')).toMatchObject([{ animal: Y }]);
    expect(waitingFor(after(fish, hunt))).toEqual([0]);
  });

  test.each([
    [order('anglerfish', Y, 'never'), 'Animal 5 has no Anglerfish'],
    [order('anglerfish', X, 'ask'), 'only to always or never'],
    [order('ambush', A, 'never'), 'not yours'],
  ])('refuses the order %j', ([seat, move], detail) => {
    expect(inEnglish(play(twin([ANGLERFISH]), seat, move, context()).message)).toMatch(detail);
  });
});
