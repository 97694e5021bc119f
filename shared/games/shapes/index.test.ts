import { describe, expect, test } from 'vitest';
import { person } from '../../../test/support/game-driver.ts';
import { claim } from '../../engine/clocks/timeouts.ts';
import { resign } from '../../engine/core/leaving.ts';
import { range } from '../../engine/core/lists.ts';
import { scripted, seeded } from '../../engine/core/random.ts';
import { createGame } from '../../engine/core/seating.ts';
import { legalMoves } from '../../engine/core/visibility.ts';
import { numbersOf, perfectScore } from './difficulty.ts';
import { shapes } from './index.ts';
import { aGame, custom } from './testing/game.ts';

const slotsOf = ({ figures }) => figures.map(({ slot }) => slot);
const resultOf = ({ game }) => [game.status, game.winners, game.ending?.reason];

describe('a run', () => {
  test('starts with one figure, drawn as the dice say', () => {
    const draws = [7, 7, 0, 0, 0, 0, ...[3, 2, 1, 0, 4], ...Array(25).fill(0)];
    const start = shapes.setUp({ difficulty: 'easy' }, 1);
    const [dealt] = shapes.begin(start, scripted(draws));
    expect(slotsOf(dealt)).toEqual([7, 8, 0, 1, 2, 3]);
    expect(shapes.view(shapes.apply(start, dealt), 0).runs[0].field.figures).toEqual([
      { slot: 7, shape: 'star', colour: 'red', size: 'small', right: -2, down: 2 },
    ]);
  });

  test('a right pick scores a point, and adds a figure to those that were there', () => {
    const game = aGame().pickRightly(2);
    const before = game.field().figures;
    game.pickRightly(1);
    expect(game.run().score).toBe(3);
    expect(game.field().figures.filter(({ slot }) => slot !== game.newest())).toEqual(before);
    expect(game.field().figures).toHaveLength(4);
  });

  test('a wrong pick ends it and shows the right one', () => {
    const game = aGame();
    const first = game.newest();
    const newest = game.pickRightly(3).newest();
    game.pick(first);
    expect(game.run()).toMatchObject({
      ended: true,
      score: 3,
      field: { miss: { slot: first, newest } },
    });
    expect(resultOf(game)).toEqual(['finished', [], 'wrong-pick']);
  });

  test('an empty slot is refused, and the run goes on', () => {
    const game = aGame();
    expect(game.pick((game.newest() + 1) % 30).code).toBe('empty-slot');
    expect(game.run().ended).toBe(false);
  });

  test('level n is cleared with 4 + 2n figures, and the field is then emptied', () => {
    const game = aGame({ difficulty: custom({ levels: 12 }) });
    for (let level = 1; level <= 12; level++) {
      expect([game.field().level, game.field().figures.length]).toEqual([level, 1]);
      game.pickRightly(3 + 2 * level);
      expect([game.field().level, new Set(slotsOf(game.field())).size]).toEqual([
        level,
        4 + 2 * level,
      ]);
      game.pickRightly(1);
    }
    expect(game.run()).toMatchObject({ score: 204, field: { completed: true } });
  });

  test('alone, clearing the last level wins', () => {
    const game = aGame().pickRightly(23);
    expect(game.game.status).toBe('active');
    expect(resultOf(game.pickRightly(1))).toEqual(['finished', [0], 'all-cleared']);
  });
});

describe('a hint', () => {
  test.each([
    [2, 1],
    [3, 2],
    [4, 3],
    [6, 3],
  ])('of %i figures leaves %i, the newest among them', (figures, left) => {
    for (const seed of range(20)) {
      const game = aGame({ seed }).pickRightly(figures - 1);
      game.hint();
      const { choices } = game.field();
      expect(new Set(choices).size).toBe(left);
      expect(choices).toContain(game.newest());
      expect(slotsOf(game.field())).toEqual(expect.arrayContaining(choices));
      expect(legalMoves(game.game, 0)).toEqual(choices.map((slot) => ({ type: 'pick', slot })));
    }
  });

  test('costs the point for that pick alone', () => {
    const game = aGame().pickRightly(4);
    game.hint();
    expect(game.pickRightly(1).run()).toMatchObject({
      score: 4,
      field: { hintsLeft: 2, choices: null },
    });
    expect(game.pickRightly(1).run().score).toBe(5);
  });

  test('bars the figures that it ruled out, but a wrong choice still ends the run', () => {
    const game = aGame().pickRightly(5);
    game.hint();
    const { choices } = game.field();
    const ruledOut = slotsOf(game.field()).find((slot) => !choices.includes(slot));
    expect(game.pick(ruledOut).code).toBe('ruled-out');
    game.pick(choices.find((slot) => slot !== game.newest()));
    expect(game.run().ended).toBe(true);
  });

  test('is not wasted on a lone figure or given twice, and the supply is for the whole run', () => {
    const game = aGame({ difficulty: custom({ levels: 2, hints: 1 }) });
    expect(game.hint().code).toBe('hint-not-needed');
    game.pickRightly(1).hint();
    expect(game.hint().code).toBe('hint-not-needed');
    expect(game.pickRightly(7).field().level).toBe(2);
    expect(game.hint().code).toBe('no-hints-left');
  });
});

describe('several players', () => {
  test('run through the same sequence, each at their own pace', () => {
    const game = aGame({ players: 2 });
    const fieldsOf = (seat) => range(20).map(() => game.pickRightly(1, seat).field(seat));
    const first = fieldsOf(1);
    expect(game.waitingFor()).toEqual([0, 1]);
    expect(fieldsOf(0)).toEqual(first);
  });

  test('the highest score wins once every run has ended', () => {
    const game = aGame({ players: 3 }).endWith(2, 0).endWith(9, 1);
    expect(game.waitingFor()).toEqual([2]);
    expect(game.pick(game.newest(0), 0).code).toBe('not-your-turn');
    expect(resultOf(game.endWith(4, 2))).toEqual(['finished', [1], 'highest-score']);
  });

  test('a tie is shared', () => {
    const game = aGame({ players: 3 }).endWith(4, 0).endWith(2, 1).endWith(4, 2);
    expect(game.game.winners).toEqual([0, 2]);
  });

  test('clearing every level with hints loses to a higher score', () => {
    const game = aGame({ players: 2, difficulty: custom({ hints: 2 }) });
    game.pickRightly(4).hint();
    game.pickRightly(1).hint();
    game.pickRightly(1).endWith(5, 1);
    expect([game.field().completed, game.game.winners]).toEqual([true, [1]]);
  });

  test('one who resigns cannot win, and the rest play on', () => {
    const game = aGame({ players: 3 }).endWith(9, 0);
    game.act(resign, 0);
    expect(game.endWith(2, 1).endWith(3, 2).game.winners).toEqual([2]);
  });

  test('when the last runner runs out of time, the best of the others wins', () => {
    const game = aGame({ players: 3, clock: { secondsPerTurn: 300, onTimeout: 'claim' } });
    game.endWith(2, 0).endWith(3, 1).pickRightly(9, 2);
    game.moveContext.now = 300_000;
    game.act(claim, 0);
    expect(resultOf(game)).toEqual(['finished', [1], 'highest-score']);
  });

  test('of two, a resignation ends both runs, and the points made so far stand', () => {
    const game = aGame({ players: 2 }).pickRightly(3, 0).pickRightly(5, 1);
    game.act(resign, 1);
    expect(resultOf(game)).toEqual(['finished', [0], 'resigned']);
    expect(game.view(null).runs).toMatchObject([3, 5].map((score) => ({ ended: true, score })));
  });

  test.each([
    ['one person cannot hold two seats', ['Ann', 'Bob', 'Ann']],
    ['five are too many', ['Ann', 'Bob', 'Cat', 'Dan', 'Eve']],
  ])('%s', (_, names) => {
    const request = { id: 'game', options: { difficulty: 'easy' }, holders: names.map(person) };
    expect(createGame(shapes, request, { now: 0, random: seeded(1) }).code).toBe('bad-opponents');
  });
});

describe('difficulties', () => {
  test.each([
    ['easy', [6, 8, 3, 3, 3], 24],
    ['medium', [4, 4, 2, 5, 2], 50],
    ['hard', [2, 2, 1, 8, 1], 104],
    [{ shapes: 1, colours: 3, sizes: 2, levels: 2, hints: 0 }, [1, 3, 2, 2, 0], 14],
  ])('%j has its shapes, colours, sizes, levels and hints', (difficulty, numbers, perfect) => {
    const games = range(5).map((seed) => aGame({ difficulty, seed }).pickRightly(perfect));
    const figures = games.flatMap(({ game }) => game.state.levels.flat());
    const kindsOf = (feature) => new Set(figures.map((figure) => figure[feature])).size;
    const { level, hintsLeft, completed } = games[0].field();
    expect([...['shape', 'colour', 'size'].map(kindsOf), level, hintsLeft]).toEqual(numbers);
    expect([completed, perfectScore(numbersOf(difficulty))]).toEqual([true, perfect]);
  });

  test('ellipse and rectangle are the first two shapes', () => {
    const [figures] = aGame({ difficulty: 'hard' }).game.state.levels;
    expect(new Set(figures.map(({ shape }) => shape))).toEqual(new Set(['ellipse', 'rectangle']));
  });

  test.each([
    ['shapes', 1, 6],
    ['colours', 1, 8],
    ['sizes', 1, 3],
    ['levels', 1, 12],
    ['hints', 0, 9],
  ])('a custom one has %s from %i to %i', (dial, min, max) => {
    const allows = (value) =>
      shapes.schemas.options.safeParse({ difficulty: custom({ [dial]: value }) }).success;
    expect([min - 1, min, max, max + 1].map(allows)).toEqual([false, true, true, false]);
  });

  test('a score is kept under its difficulty', () => {
    const kept = (difficulty) =>
      shapes.personalScore(aGame({ difficulty }).endWith(3).game.state, 0);
    expect(kept(undefined)).toEqual({ category: 'easy', score: 3 });
    expect(kept(custom()).category).toBe('custom:2-2-1-1-1');
    expect(kept(custom({ name: ' Tea  break ' })).category).toBe('custom:2-2-1-1-1:Tea break');
  });
});
