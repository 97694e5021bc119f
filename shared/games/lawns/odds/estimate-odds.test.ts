import { describe, expect, it } from 'vitest';
import { range } from '../../../engine/core/lists.ts';
import { seeded } from '../../../engine/core/random.ts';
import { rewound } from '../../../engine/records/replay.ts';
import { targetOf, untouchedTarget } from '../target.ts';
import { GOOSE, PRESETS } from '../variant.ts';
import { allCells, around, cellNamed, sidesOf } from '../yard/cell.ts';
import { marksOf } from '../yard/marks.ts';
import { placesByLawn } from '../yard/random-layout.ts';
import { prospectsOf } from './best-cell.ts';
import { estimateOdds } from './estimate-odds.ts';
import { GOOSE_LAYOUTS, waryShares } from './rim-bias.ts';
import { gameBetween } from './testing/games.ts';

/** A yard with these marks first, and `rest` in its other cells. */
function aTarget(marks, rest, uneaten, variant = GOOSE) {
  const grid = marks.padEnd(100, rest).match(/.{10}/g);
  return { ...untouchedTarget(variant), marks: marksOf({ grid }), uneaten };
}

/** Lists every layout that fits, straight from the rules and with none of the sampler's parts. */
function enumerate({ variant, marks, uneaten }) {
  const hits = range(marks.length).map(() => 0);
  const bites = allCells(variant).filter((cell) => marks[cell] === 'x');
  const tooClose = { never: around, corners: sidesOf, allowed: () => [] }[variant.touching];
  const places = uneaten.map((length) =>
    placesByLawn(variant)
      .at(variant.lawns.indexOf(length))
      .map(({ cells }) => cells)
      .filter((cells) => cells.every((cell) => '.x'.includes(marks[cell])))
      .filter((cells) => cells.some((cell) => marks[cell] === '.')),
  );
  let layouts = 0;
  function place(lawn, from, taken) {
    if (lawn === uneaten.length) {
      if (!bites.every((cell) => taken.includes(cell))) return;
      layouts++;
      for (const cell of taken) if (marks[cell] === '.') hits[cell]++;
      return;
    }
    const blocked = new Set([...taken, ...taken.flatMap(tooClose)]);
    places[lawn].forEach((cells, index) => {
      if (index < from || cells.some((cell) => blocked.has(cell))) return;
      place(lawn + 1, uneaten[lawn + 1] === uneaten[lawn] ? index + 1 : 0, [...taken, ...cells]);
    });
  }
  place(0, 0, []);
  return { layouts, odds: hits.map((count) => count / layouts) };
}

function expectExact(target) {
  const exact = enumerate(target);
  const { layouts, shares } = estimateOdds(target, 10_000, seeded(1));
  const { odds } = prospectsOf(target, shares);
  const errors = allCells(target.variant).map((cell) => Math.abs(odds[cell] - exact.odds[cell]));
  expect(Math.max(...errors)).toBeLessThan(0.02);
  expect(layouts / exact.layouts).toBeCloseTo(1, 1);
}

const emptyYard = untouchedTarget(GOOSE);

describe('an estimate of the odds', () => {
  it('finds the known odds and number of layouts on an empty yard', () => {
    const { layouts, shares } = estimateOdds(emptyYard, 100_000, seeded(1));
    const { odds } = prospectsOf(emptyYard, shares);
    expect(odds[cellNamed('A1')]).toBeCloseTo(0.236, 2);
    expect(odds[cellNamed('B2')]).toBeCloseTo(0.148, 2);
    expect(odds[cellNamed('E5')]).toBeCloseTo(0.183, 2);
    expect(Math.abs(layouts / GOOSE_LAYOUTS - 1)).toBeLessThan(0.01);
  });

  it.each(range(6))('agrees with enumeration late in game %i', async (seed) => {
    // Easy leaves several lawns bitten at once, which is the hard case.
    const game = await gameBetween('easy', 'easy', seed);
    for (const stepsBack of [8, 20, 32]) {
      const { rules, state } = rewound(game, game.log.length - stepsBack);
      for (const yard of rules.view(state, null, null).yards) {
        if (yard.uneaten.length <= 5) expectExact(targetOf(yard, GOOSE));
      }
    }
  });

  it('finds the known number of classic layouts', () => {
    const { layouts } = estimateOdds(untouchedTarget(PRESETS.classic), 20_000, seeded(1));
    // The published count tells the two lawns of 3 apart.
    expect(Math.abs((2 * layouts) / 30_093_975_536 - 1)).toBeLessThan(0.005);
  });

  it('tells apart all places of the largest yard', () => {
    const variant = { ...GOOSE, width: 15, height: 15, lawns: [6, 2] };
    expectExact(untouchedTarget(variant));
  });

  it.each(['corners', 'allowed'])('agrees with enumeration where touching is "%s"', (touching) => {
    const marks = ['.xx....ooo', '...x...ooo', '.......ooo', '..o....ooo'].join('');
    expectExact(aTarget(marks, 'o', [4, 3, 2, 1], { ...GOOSE, touching }));
  });

  it('agrees with enumeration when two bites may be one lawn or two', () => {
    const marks = ['.x.x......', '..........', '.....o....', '..o....x..'].join('');
    expectExact(aTarget(marks, 'o', [4, 3, 2, 1]));
  });

  it('finds nothing where nothing fits', () => {
    const target = aTarget('..', 'o', [1, 1]);
    expect(estimateOdds(target, 50, seeded(1)).layouts).toBe(0);
  });
});

describe('a wary shooter', () => {
  const oddsAt = (cell, target, suspicion) =>
    prospectsOf(target, waryShares(target, suspicion, 4000, seeded(1))).odds[cellNamed(cell)];

  it('looks to the rim once long lawns have been found there', () => {
    const target = aTarget('XXXX~XXX~.~~~~~~~~~.', '.', GOOSE.lawns.slice(2));
    expect(oddsAt('E10', target, 0.15)).toBeGreaterThan(oddsAt('E10', target, 0) + 0.1);
  });

  it('drops its suspicion once a long lawn has been found inside', () => {
    const target = aTarget('~~~~~.....XXXX~.....~~~~~', '.', GOOSE.lawns.slice(1));
    expect(oddsAt('E10', target, 0.9)).toBe(oddsAt('E10', target, 0));
  });
});
