import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOVEMENT } from '../constants.ts';
import { fieldOf, makeField } from './field.ts';
import { MAP_NAMES } from './maps.ts';
import { pathTo, reachFrom } from './reach.ts';
import { shareASide, stepsBetween } from './tile.ts';

describe.each(MAP_NAMES)('the %s', (name) => {
  const field = fieldOf(name);
  const { rows, width, height, costs, starts } = field;

  test('is a rectangle of 8 to 24 tiles a side, the same under a half turn', () => {
    expect(rows.filter((row) => row.length !== width)).toEqual([]);
    expect([width, height].filter((side) => side < 8 || side > 24)).toEqual([]);
    expect([...rows.join('')].reverse().join('')).toBe(rows.join(''));
  });

  test('is all in one piece', () => {
    expect(reachFrom(field, starts[0][0], Infinity).size).toBe(costs.size - 1);
  });

  test('has six open start tiles, from which the first turn can strike nobody', () => {
    expect([...new Set(starts.flat())].map((tile) => costs.get(tile))).toEqual([1, 1, 1, 1, 1, 1]);
    const gaps = starts[0].flatMap((one) => starts[1].map((other) => stepsBetween(one, other)));
    expect(Math.min(...gaps)).toBeGreaterThan(MOVEMENT + 1);
  });
});

test('on any map, the reach is what trying every way finds', () => {
  const row = fc.string({ unit: fc.constantFrom(...'...::#'), minLength: 6, maxLength: 6 });
  const half = fc.array(row, { minLength: 3, maxLength: 3 });
  const holds = fc.property(half, fc.integer({ min: 0, max: 7 }), (half, points) => {
    const field = makeField({ half, starts: [] });
    const cheapest = new Map();
    const tryFrom = (tile, spent) => {
      if (spent > points || spent >= cheapest.get(tile)) return;
      cheapest.set(tile, spent);
      for (const [next, cost] of field.costs) {
        if (shareASide(tile, next) && next !== 'D3') tryFrom(next, spent + cost);
      }
    };
    tryFrom('C3', 0);
    cheapest.delete('C3');

    const reach = reachFrom(field, 'C3', points, ['D3']);
    const costOf = (path) => path.slice(1).reduce((sum, tile) => sum + field.costs.get(tile), 0);
    const found = [...reach.keys()].map((tile) => [tile, costOf(pathTo(reach, tile))]);
    expect(new Map(found)).toEqual(cheapest);
  });
  fc.assert(holds, { seed: 1 });
});
