import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aGame, CLASSIC_YARD } from '../../../test/support/lawns/game.ts';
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

describe('a salvo', () => {
  const aSalvoGame = (more) =>
    aGame({ yards: [CLASSIC_YARD, CLASSIC_YARD], options: { preset: 'salvo', ...more } });

  it('is answered in order, passes the turn, and has a cell for each uneaten lawn', () => {
    const game = aSalvoGame();
    const [salvo, ...shots] = game.salvo(['a5', 'J1', 'B5', 'A4', 'J2']);
    expect(salvo).toEqual({ type: 'salvo', seat: 0, cells: ['A5', 'J1', 'B5', 'A4', 'J2'] });
    expect(shots.map(({ result }) => result)).toEqual(['bite', 'missed', 'ate', 'bite', 'missed']);
    expect(game.waitingFor()).toEqual([1]);
    expect(game.view(1).yards).toMatchObject([
      { salvo: 4, turns: 0 },
      { salvo: 5, turns: 1, lastShots: salvo.cells },
    ]);
  });

  it('is refused whole unless it has exactly its number of different unshot cells', () => {
    const game = aSalvoGame({ salvo: 2 });
    game.salvo(['A1', 'J1']);
    game.salvo(['A1', 'J1']);
    const tried = [['B1'], ['B1', 'C1', 'D1'], ['B1', 'b1'], ['B1', 'A1'], ['B1', 'K1']];
    expect(tried.map((cells) => game.salvo(cells).code)).toEqual([
      'bad-salvo',
      'bad-salvo',
      'bad-salvo',
      'already-shot',
      'bad-cell',
    ]);
    expect(game.fire('B1')).toMatchObject({ code: 'bad-salvo', facts: { allowed: 2 } });
    expect(aGame().salvo(['A1']).code).toBe('bad-salvo');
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
