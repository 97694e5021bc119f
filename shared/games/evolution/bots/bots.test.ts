import { describe, expect, test } from 'vitest';
import { randomGame } from '../../../../test/support/evolution/random-games.ts';
import {
  A,
  B,
  X,
  Y,
  aFlyScene,
  aScene,
  defend,
  outwit,
  shed,
  use,
  attack,
  pass,
  take,
} from '../../../../test/support/evolution/scene.ts';
import { hintFor } from '../../../engine/analysis/hints.ts';
import { playMatch } from '../../../engine/analysis/match.ts';
import { review } from '../../../engine/analysis/review.ts';
import { estimate, sum } from '../../../engine/analysis/statistics.ts';
import { seeded } from '../../../engine/core/random.ts';
import { legalMoves } from '../../../engine/core/visibility.ts';
import { rewound } from '../../../engine/records/replay.ts';
import { evolution } from '../index.ts';
import { ALL_SETS, deckOf, traitsOn, without } from '../sets/all-cards.ts';
import { advisor } from './advisor.ts';
import { cardsOut, dealerFor } from './deal-unseen.ts';
import { bots } from './index.ts';

const options = evolution.schemas.options.parse({ hints: true });

const knowing = (state, seat = 0) => {
  const view = evolution.view(state, seat, null);
  return { seat, options, view, events: [], moves: evolution.legalMoves(state, seat) };
};

test('every level plays a whole game without a refused move', async () => {
  const { game, forfeits } = await playMatch(evolution, options, Object.values(bots), 1);
  expect([forfeits, game.ending]).toEqual([[], { reason: 'scored' }]);
});

test.each(['medium', 'hard'])('%s feeds its best animal first, and shuns poison', (level) => {
  const choice = (spec) =>
    bots[level].move(knowing(aScene({ final: true, ...spec }).state), seeded(1));
  expect(choice({ bank: 1, A: [], B: ['running', 'swimming'] })).toEqual(take(B));
  expect(choice({ A: ['carnivorous'], X: ['poisonous'], Y: [] })).toEqual(attack(A, Y));
});

test('an imagined deal keeps what is seen, and leaves a card for every trait on show', () => {
  const random = seeded(1);
  for (const { before, seat } of randomGame(3, 4)) {
    const { view } = knowing(before, seat);
    const deal = dealerFor(view, options)(random);
    expect(deal.players[seat].hand).toEqual(before.players[seat].hand);
    expect(deal.players.flatMap(({ hand }) => hand)).not.toContain(null);
    expect(deal.deck).toHaveLength(before.deckSize);

    const out = cardsOut(deal);
    const known = [...deal.deck, ...out.flatMap(({ card }) => card ?? [])];
    for (const [trait, copies] of [
      ['swimming', 8],
      ['parasite', 8],
      ['carnivorous', 24],
    ]) {
      const shown = out.filter((one) => !one.card && one.trait === trait);
      const dealt = known.filter((card) => traitsOn(card).includes(trait));
      expect(shown.length + dealt.length).toBeLessThanOrEqual(copies);
    }
  }
});

test('a verdict names the move that would have won', () => {
  const knowledge = knowing(aScene({ final: true, A: ['carnivorous'], X: [{ food: 1 }] }).state);
  expect(advisor.judge(knowledge, pass, seeded(1))).toEqual({
    best: attack(A, X),
    loss: 1,
    detail: { chance: 0, bestChance: 1 },
  });
  expect(advisor.judge(knowledge, attack(A, X), seeded(1)).loss).toBe(0);
});

test('hints are legal, and a review follows the game to its winner', async () => {
  const { game } = await playMatch(evolution, options, [bots.medium, bots.easy], 2);
  const position = rewound(game, 40);
  const [seat] = evolution.waitingFor(position.state);
  const hint = hintFor(position, seat);
  expect(legalMoves(position, seat)).toContainEqual(hint.move);
  expect(sum(hint.chances)).toBeCloseTo(1);
  expect(hintFor(position, 1 - seat).move).toBeNull();

  const { moves } = review(game);
  const meanLossOf = (who) =>
    estimate(moves.filter((move) => move.seat === who).map((move) => move.verdict.loss)).mean;
  expect(moves.at(-5).chances[game.winners[0]]).toBeGreaterThan(0.9);
  expect(meanLossOf(1)).toBeGreaterThan(meanLossOf(0));
});

describe('with Time to Fly', () => {
  const both = { ...options, sets: ALL_SETS };
  const choice = (level, { state, awaited }) =>
    bots[level].move({ ...knowing(state, awaited), options: both }, seeded(1));

  test('every level plays a whole game without a refused move', async () => {
    const { game, forfeits } = await playMatch(evolution, both, Object.values(bots), 1);
    expect([forfeits, game.ending]).toEqual([[], { reason: 'scored' }]);
  });

  test.each(['medium', 'hard'])('%s uses the new traits, and defends with them', (level) => {
    const last = (spec) => aFlyScene({ final: true, ...spec });
    const clever = last({ A: ['carnivorous', 'intellect', { food: 1 }], X: ['poisonous'] });
    expect(choice(level, clever)).toEqual(outwit(A, X, 'poisonous'));
    expect(choice(level, last({ A: ['specialization-b'] }))).toEqual(use('specialization-b', A));
    expect(choice(level, last({ A: ['metamorphosis'] }))).toEqual(shed(A, 'metamorphosis'));
    const ambush = last({ bank: 1, A: ['grazing'], X: ['carnivorous', 'ambush'] }).play(take(A));
    expect(choice(level, ambush)).toEqual(attack(X, A));
    const hunted = last({ A: ['carnivorous'], X: ['shell', { food: 1 }] }).play(attack(A, X));
    expect(choice(level, hunted)).toEqual(defend('shell'));
  });

  test('medium keeps out of an ambush, and hunts the ambusher first', () => {
    const ambusher = ['carnivorous', 'ambush'];
    const facing = (spec) => choice('medium', aFlyScene({ bank: 2, X: ambusher, ...spec }));
    const best = ['grazing', 'poisonous'];
    expect(facing({ A: best, B: ['swimming'], X: ['carnivorous'] })).toEqual(take(A));
    expect(facing({ A: best, B: ['swimming'] })).toEqual(take(B));
    expect(facing({ A: best, B: ['grazing'] })).toEqual(take(B));
    expect(facing({ A: ['specialization-a'] })).toEqual(use('specialization-a', A));
    // A Shell cannot close in an ambush, but Running works.
    expect(facing({ A: ['shell'], B: ['running'] })).toEqual(take(B));
    const bigger = ['carnivorous', 'grazing', 'piracy'];
    expect(facing({ bank: 0, A: ['carnivorous'], Y: bigger })).toEqual(attack(A, X));
  });

  test('hard counts the cards, and leaves alone an animal that must be an Anglerfish', () => {
    const facing = (card) => {
      const scene = aFlyScene({
        final: true,
        deck: [],
        deckSize: 0,
        A: ['carnivorous', 'fat-tissue', { food: 2 }],
        X: [{ card, food: 1 }],
      });
      // The first player has seen every other card.
      const out = cardsOut(scene.state).map((one) => one.card);
      scene.state.players[0].hand = out.reduce(without, deckOf(ALL_SETS));
      return scene;
    };
    expect(choice('hard', facing('running'))).toEqual(attack(A, X));
    expect(choice('hard', facing('anglerfish'))).toEqual(pass);
  });
});
