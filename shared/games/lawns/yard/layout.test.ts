import { describe, expect, it } from 'vitest';
import { YARD } from '../../../../test/support/lawns/game.ts';
import { seeded } from '../../../engine/core/random.ts';
import { inEnglish } from '../../../messages/in-english.ts';
import { GOOSE } from '../variant.ts';
import { cellNamed } from './cell.ts';
import { cellsOf, lawnName } from './lawn.ts';
import * as layouts from './layout.ts';
import { faultsOf } from './layout-faults.ts';
import { randomLayout } from './random-layout.ts';

const parseLayout = (texts, variant = GOOSE) => layouts.parseLayout(texts, variant);
const parseGrid = (rows, variant = GOOSE) => layouts.parseGrid(rows, variant);

const EMPTY = '..........';
const GRID = ['####.###..', EMPTY, '###.##.##.', EMPTY, '##.#.#.#.#', ...Array(5).fill(EMPTY)];

const faultsIn = ({ facts }) =>
  facts.faults.map(({ type, cells, length }) => [type, length ?? cells.join(' ')]);

describe('a list of lawns', () => {
  it.each(['A1-D1', 'D1-A1', 'a1:d1', 'A1–D1', 'A1..D1', 'A1 - D1', 'a-1-d-1', ' 1a — 1d '])(
    'reads %j as A1-D1',
    (text) => expect(parseLayout(YARD.with(0, text).reverse()).map(lawnName)).toEqual(YARD),
  );

  it('may lie on every edge and corner, and J of one row does not touch A of the next', () => {
    const layout = 'G1-J1 A2-A4 J8-J10 A10-B10 J3-J4 A6-A7 J6 D10 F10 C1'.split(' ');
    expect(parseLayout(layout)).toHaveLength(10);
  });

  it('is refused if lawns touch at a corner, naming both', () => {
    const refusal = parseLayout(YARD.with(9, 'C6'));
    expect(faultsIn(refusal)).toEqual([
      ['touching', 'B5 C6'],
      ['touching', 'D5 C6'],
    ]);
    expect(inEnglish(refusal.message)).toContain('A5-B5 and C6 touch');
  });

  it('is refused with all of its faults at once', () => {
    const layout = 'H1-K1 A1-C3 A5-C5 B5-B6 E7-F7 H7-I7 A9 C9 E9 G9 I9 Б2'.split(' ');
    expect(faultsIn(parseLayout(layout))).toEqual([
      ['bent', 'A1 C3'],
      ['unreadable', ''],
      ['off-yard', 'K1'],
      ['touching', 'A5 B5 C5 B6'],
      ['missing', 3],
      ['extra', 1],
    ]);
  });
});

describe('a grid', () => {
  it('gives the same layout as the list', () => {
    expect(parseGrid(GRID)).toEqual(parseLayout(YARD));
  });

  it('names a bent lawn, and one that is too long', () => {
    const grid = GRID.with(7, '#####..##.').with(8, '.......#..');
    expect(faultsIn(parseGrid(grid))).toEqual([
      ['bent', 'H8 I8 H9'],
      ['extra', 5],
    ]);
  });

  it('names the rows that cannot be read', () => {
    const { message } = parseGrid([...GRID.with(1, '...').with(2, '..?.......'), EMPTY]);
    expect(inEnglish(message)).toMatch(/11 rows.*Row 2 has 3 cells.*Row 3 has "\?"/);
  });
});

it('draws legal layouts, with lawns where an even draw over all layouts puts them', () => {
  const random = seeded(1);
  const drawn = Array.from({ length: 1500 }, () => randomLayout(GOOSE, random));
  expect(drawn.flatMap((layout) => faultsOf(layout, GOOSE))).toEqual([]);

  const cells = drawn.flat().flatMap(cellsOf);
  const share = (names) =>
    cells.filter((cell) => names.map(cellNamed).includes(cell)).length /
    names.length /
    drawn.length;
  // From an exact count of all layouts. Placing one lawn after another is well off at the corners.
  expect(Math.abs(share(['A1', 'J1', 'A10', 'J10']) - 0.236)).toBeLessThan(0.015);
  expect(Math.abs(share(['B2', 'I2', 'B9', 'I9']) - 0.148)).toBeLessThan(0.015);
  expect(Math.abs(share(['E5', 'F5', 'E6', 'F6']) - 0.183)).toBeLessThan(0.015);
});

describe('where lawns may touch', () => {
  const under = (touching, lawns) => ({ ...GOOSE, width: 6, height: 6, touching, lawns });
  const drawn = (...rows) =>
    [...rows, ...Array(6).fill('')].slice(0, 6).map((row) => row.padEnd(6, '.'));

  it.each([
    ['never', [false, false, false]],
    ['corners', [true, false, false]],
    ['allowed', [true, true, false]],
  ])('"%s" judges a corner, a side and an overlap', (touching, legal) => {
    const layouts = ['C2', 'C1', 'B1'].map((cell) =>
      parseLayout(['A1-B1', cell], under(touching, [2, 1])),
    );
    expect(layouts.map(Array.isArray)).toEqual(legal);
  });

  it('a grid is read if it has one reading, and a list is asked for if it has two', () => {
    const read = (...rows) => parseGrid(drawn(...rows), under('allowed', [3, 2]));
    expect(read('###', '#', '#').facts.faults[0].key).toBe('lawnsRefusals.grid.ambiguous');
    expect(inEnglish(read('#####').message)).toContain('Give a list of lawns');
    expect(read('###', '##').map(lawnName)).toEqual(['A1-C1', 'A2-B2']);
    expect(inEnglish(read('##', '##', '..#').message)).toContain('5 cells of lawn');
  });
});
