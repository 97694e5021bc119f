import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aGame } from '../../../test/support/lawns/game.ts';
import { seeded, shuffled } from '../../engine/core/random.ts';
import { allCells, cellName } from './yard/cell.ts';
import { cellsOf, lawnName, lawnNamed } from './yard/lawn.ts';
import { parseLayout } from './yard/layout.ts';
import { randomLayout } from './yard/random-layout.ts';
import { GOOSE } from './variant.ts';

const NAMES = allCells(GOOSE).map(cellName);
const aLayout = (random) => randomLayout(GOOSE, random).map(lawnName);
const forSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 40 });

it('answers Ate, Bite and Missed, and shades the cells around an eaten lawn', () => {
  const game = aGame();
  expect(game.fire('D5')).toMatchObject([{ result: 'ate', lawn: 'D5' }]);
  expect(game.fire('A5')).toMatchObject([{ result: 'bite' }]);
  expect(game.fire('B5')).toMatchObject([{ result: 'ate', lawn: 'A5-B5' }]);
  expect(game.fire('A5').code).toBe('already-shot');
  expect(game.waitingFor()).toEqual([0]);
  expect(game.fire('C5')).toMatchObject([{ result: 'missed' }]);
  expect(game.waitingFor()).toEqual([1]);
  expect(game.view(0).yards[1].grid.slice(3, 6)).toEqual([
    '~~~~~.....',
    'XXoX~.....',
    '~~~~~.....',
  ]);
  expect(game.view(1).yards[1].grid[4]).toBe('XXoX~#.#.#');
});

/** Keeps the score with none of the rules' code: a lawn is the set of its cells not yet bitten. */
function aReferee(yards) {
  const spell = (lawn) => {
    const [[a, b], [c, d] = [a, b]] = lawn.split('-').map((end) => [end[0], Number(end.slice(1))]);
    const isIn = (name) => name[0] >= a && name[0] <= c && name.slice(1) >= b && name.slice(1) <= d;
    return new Set(NAMES.filter(isIn));
  };
  const unbitten = yards.map((yard) => yard.map(spell));
  const referee = {
    turn: 0,
    winners: [],
    answer(cell) {
      const target = unbitten[1 - referee.turn];
      const lawn = target.find((cells) => cells.delete(cell));
      if (target.every(({ size }) => size === 0)) referee.winners = [referee.turn];
      if (!lawn) referee.turn = 1 - referee.turn;
      return !lawn ? 'missed' : lawn.size > 0 ? 'bite' : 'ate';
    },
  };
  return referee;
}

it("ends every random game, with an independent referee's answers and turns", () => {
  forSeeds((seed) => {
    const random = seeded(seed);
    const yards = [aLayout(random), aLayout(random)];
    const [game, referee] = [aGame({ yards }), aReferee(yards)];
    const shots = [shuffled(NAMES, random), shuffled(NAMES, random)];
    while (referee.winners.length === 0) {
      const { turn } = referee;
      expect(game.waitingFor()).toEqual([turn]);
      const cell = shots[turn].pop();
      expect(game.fire(cell, turn)[0].result).toBe(referee.answer(cell));
    }
    expect(game.game).toMatchObject({ status: 'finished', winners: referee.winners });
  });
});

function expectAlike(games, seen) {
  const [a, b] = games.map((game) => JSON.stringify([0, null].map((viewer) => seen(game, viewer))));
  expect(a).toBe(b);
}

it('shows the opponent and spectators the same in two games that differ only in unbitten lawns', () => {
  let compared = 0;
  forSeeds((seed) => {
    const random = seeded(seed);
    const [own, one] = [aLayout(random), aLayout(random)];
    const longMoved = NAMES.slice(0, 70).map((name, cell) =>
      one.with(0, `${name}-${NAMES[cell + 30]}`),
    );
    const singleMoved = NAMES.map((name) => one.with(9, name));
    const other = shuffled([...longMoved, ...singleMoved], random).find(
      (layout) => Array.isArray(parseLayout(layout, GOOSE)) && layout.join() !== one.join(),
    );
    if (!other) return;
    const differing = [...one, ...other].filter(
      (lawn) => one.includes(lawn) !== other.includes(lawn),
    );
    const avoided = differing.map(lawnNamed).flatMap(cellsOf).map(cellName);
    const games = [one, other].map((yard) => aGame({ yards: [own, yard] }));
    const shots = [
      shuffled(
        NAMES.filter((name) => !avoided.includes(name)),
        random,
      ),
      shuffled(NAMES, random),
    ];

    for (
      let seat = 0;
      seat !== undefined && shots[seat].length > 0;
      [seat] = games[0].waitingFor()
    ) {
      expectAlike(games, (game, viewer) => game.view(viewer));
      compared++;
      const cell = shots[seat].pop();
      for (const game of games) game.fire(cell);
    }
    expectAlike(games, (game, viewer) => game.told(viewer));
  });
  expect(compared).toBeGreaterThan(4000);
});
