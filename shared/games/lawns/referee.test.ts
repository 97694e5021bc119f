import { expect, it } from 'vitest';
import { aGame } from '../../../test/support/lawns/game.ts';
import { range } from '../../engine/core/lists.ts';
import { seeded, shuffled } from '../../engine/core/random.ts';
import { randomOptions } from './testing/variants.ts';
import { variantOf } from './variant.ts';
import { lawnName } from './yard/lawn.ts';
import { randomLayout } from './yard/random-layout.ts';

// The referee uses none of the rules' code. It knows a cell as `[column, row]`, or by its name.

const GOOSE = {
  width: 10,
  height: 10,
  lawns: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  touching: 'never',
  turn: 'until-miss',
  salvo: 'lawns',
};
const CLASSIC = { ...GOOSE, lawns: [5, 4, 3, 3, 2], touching: 'allowed', turn: 'one-shot' };
const PRESETS = {
  goose: GOOSE,
  quick: { ...GOOSE, width: 7, height: 7, lawns: [3, 2, 2, 1, 1] },
  classic: CLASSIC,
  salvo: { ...CLASSIC, turn: 'salvo' },
};

const nameOf = (column, row) => 'ABCDEFGHIJKLMNO'[column] + (row + 1);
const pointOf = (name) => [name.charCodeAt(0) - 65, name.slice(1) - 1];
const rowsOf = ({ width, height }) =>
  range(height).map((row) => range(width).map((column) => nameOf(column, row)));

function cellsIn(lawn) {
  const [[a, b], [c, d] = [a, b]] = lawn.split('-').map(pointOf);
  return range(c - a + d - b + 1).map((step) =>
    c > a ? nameOf(a + step, b) : nameOf(a, b + step),
  );
}

function areTooClose(one, other, { touching }) {
  const [across, down] = [0, 1].map((axis) => Math.abs(pointOf(one)[axis] - pointOf(other)[axis]));
  if (touching === 'never') return across <= 1 && down <= 1;
  return across + down <= (touching === 'corners' ? 1 : 0);
}

function expectLegal(lawns, rules) {
  expect(lawns.map(({ length }) => length).sort()).toEqual(rules.lawns.toSorted());
  expect(rowsOf(rules).flat()).toEqual(expect.arrayContaining(lawns.flat()));
  const clashing = lawns.filter((lawn, index) =>
    lawns
      .slice(0, index)
      .flat()
      .some((other) => lawn.some((cell) => areTooClose(cell, other, rules))),
  );
  expect(clashing).toEqual([]);
}

/** A yard under fire. */
function aYard(layout, rules) {
  const lawns = layout.map(cellsIn);
  expectLegal(lawns, rules);
  const shot = new Set();
  const eaten = () => lawns.filter((lawn) => lawn.every((cell) => shot.has(cell)));
  return {
    left: () => lawns.length - eaten().length,
    answer(cell) {
      shot.add(cell);
      const lawn = lawns.find((cells) => cells.includes(cell));
      return !lawn ? 'missed' : eaten().includes(lawn) ? 'ate' : 'bite';
    },
    grid() {
      const gone = eaten().flat();
      const markOf = (cell) => {
        if (gone.includes(cell)) return 'X';
        if (shot.has(cell)) return lawns.flat().includes(cell) ? 'x' : 'o';
        return gone.some((other) => areTooClose(cell, other, rules)) ? '~' : '.';
      };
      return rowsOf(rules).map((row) => row.map(markOf).join(''));
    },
  };
}

function expectFairGame(options, rules, seed) {
  const random = seeded(seed);
  const layouts = range(2).map(() => randomLayout(variantOf(options), random).map(lawnName));
  const yards = layouts.map((layout) => aYard(layout, rules));
  const unshot = range(2).map(() => shuffled(rowsOf(rules).flat(), random));
  let seat = seed % 2;
  const game = aGame({ yards: layouts, first: seat, options });
  for (;;) {
    const target = yards[1 - seat];
    expect(game.waitingFor()).toEqual([seat]);
    if (random.below(20) === 0) expect(game.view(seat).yards[1 - seat].grid).toEqual(target.grid());
    const isSalvo = rules.turn === 'salvo';
    const cells = unshot[seat].splice(
      0,
      !isSalvo ? 1 : rules.salvo === 'lawns' ? yards[seat].left() : rules.salvo,
    );
    const events = isSalvo ? game.salvo(cells).slice(1) : game.fire(cells[0]);
    const answers = cells.flatMap((cell) => (target.left() > 0 ? target.answer(cell) : []));
    expect(events.flatMap(({ result }) => result ?? [])).toEqual(answers);
    if (target.left() === 0) break;
    if (rules.turn !== 'until-miss' || answers[0] === 'missed') seat = 1 - seat;
  }
  expect(game.game).toMatchObject({ status: 'finished', winners: [seat] });
}

it.each(Object.keys(PRESETS))('plays %s as an independent referee does', (preset) => {
  for (const seed of range(8)) expectFairGame({ preset }, PRESETS[preset], seed);
});

it('plays seeded random options as the referee does', () => {
  for (const seed of range(30)) {
    const options = { ...randomOptions(seed), pace: 'turns' };
    expectFairGame(options, options, seed);
  }
});
