import { expect, it } from 'vitest';
import { aGame, CLASSIC_YARD } from '../../../test/support/lawns/game.ts';
import { allCells, cellName } from './yard/cell.ts';
import { GOOSE } from './variant.ts';

const cellsOf = (events) => events.filter(({ seat }) => seat === 0).map(({ cell }) => cell);

it('fires at once on my own turn, goes on after Ate, and skips what is surely empty', () => {
  const game = aGame();
  expect(cellsOf(game.plan(0, ['d5', 'C4', 'D5', 'J10', 'J9']))).toEqual(['D5', 'J10']);
  expect(game.view(0).plan).toEqual({ cells: ['J9'], finish: false, paused: false });
  expect(cellsOf(game.fire('A10'))).toEqual(['J9']);
  expect(game.view(0).plan).toBeNull();
});

it('is paused by a Bite until my next turn, and keeps its other cells', () => {
  const game = aGame();
  expect(cellsOf(game.plan(0, ['A5', 'J10']))).toEqual(['A5']);
  expect(game.view(0).plan).toEqual({ cells: ['J10'], finish: false, paused: true });
  expect(cellsOf(game.fire('B5'))).toEqual(['B5']);
  game.fire('A9');
  expect(cellsOf(game.fire('A10'))).toEqual(['J10']);
});

it('with finish, eats the bitten lawn by neighbouring shots over several turns, and carries on', () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = aGame({ seed });
    game.plan(1, ['A10', 'B10', 'C10', 'D10', 'E10']);
    const fired = cellsOf(game.plan(0, ['B3', 'J10'], true));
    const finishing = fired.slice(0, fired.indexOf('J10'));
    expect(finishing).toEqual(expect.arrayContaining(['A3', 'B3', 'C3']));
    expect(['A3', 'B3', 'C3', 'D3', 'B2', 'B4']).toEqual(expect.arrayContaining(finishing));
    expect(fired.at(-1)).toBe('J10');
  }
});

it('can be changed or dropped, and only its owner sees it', () => {
  const game = aGame({ first: 1 });
  game.plan(0, ['A1']);
  game.plan(0, ['B2']);
  expect([0, 1, null].map((viewer) => game.view(viewer).plan?.cells)).toEqual([
    ['B2'],
    undefined,
    undefined,
  ]);
  game.plan(0, []);
  expect(cellsOf(game.fire('J10'))).toEqual([]);
});

it('tells its owner alone which shots it fired, also once it has run out', () => {
  const game = aGame();
  game.plan(0, ['D5', 'J10']);
  game.fire('J10');
  game.fire('J9');
  game.fire('J9');
  game.plan(0, ['J8']);
  expect([0, 1, null].map((viewer) => game.view(viewer).firedByPlan)).toEqual([
    ['D5', 'J10', 'J8'],
    undefined,
    undefined,
  ]);
});

it('is refused whole for a bad cell or a 21st', () => {
  const game = aGame();
  expect(game.plan(0, ['A1', 'K1']).code).toBe('bad-cell');
  expect(game.plan(0, allCells(GOOSE).slice(0, 21).map(cellName)).code).toBe('plan-too-long');
  expect(game.view(0).yards[1].lastShots).toEqual([]);
});

const under = (options) => aGame({ yards: [CLASSIC_YARD, CLASSIC_YARD], options });
const shotsOf = (events) => cellsOf(events.filter(({ type }) => type === 'shot'));

it('with one shot a turn, calls me at the turn after a Bite, and then goes on', () => {
  const game = under({ preset: 'classic' });
  expect(shotsOf(game.plan(0, ['A1', 'J10']))).toEqual(['A1']);
  expect(shotsOf(game.fire('J10'))).toEqual([]);
  expect(game.view(0).plan.paused).toBe(true);
  game.fire('B1');
  expect(shotsOf(game.fire('J9'))).toEqual(['J10']);
});

it('fills a salvo from its cells, and calls me if it has too few', () => {
  const game = under({ preset: 'salvo', salvo: 2 });
  expect(shotsOf(game.plan(0, ['J1', 'J2', 'J3', 'J4', 'J5']))).toEqual(['J1', 'J2']);
  expect(shotsOf(game.salvo(['J1', 'J2']))).toEqual(['J3', 'J4']);
  expect(shotsOf(game.salvo(['J3', 'J4']))).toEqual([]);
  expect([game.waitingFor(), game.view(0).plan.cells]).toEqual([[0], ['J5']]);
});

it.each([
  [false, []],
  [true, ['A2', 'B1', 'J3']],
])('after a Bite in a salvo, with finish %s, fires %j', (finish, cells) => {
  const game = under({ preset: 'salvo', salvo: 3 });
  game.plan(0, ['A1', 'J1', 'J2', 'J3', 'J4', 'J5'], finish);
  expect(shotsOf(game.salvo(['J1', 'J2', 'J3'])).sort()).toEqual(cells);
});
