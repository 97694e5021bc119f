import { expect, it } from 'vitest';
import { range } from '../../engine/core/lists.ts';
import { seeded } from '../../engine/core/random.ts';
import { checkVariant } from './check-variant.ts';
import { options } from './schemas.ts';
import { GOOSE, presetOf, variantOf } from './variant.ts';
import { faultsOf } from './yard/layout-faults.ts';
import { randomLayout } from './yard/random-layout.ts';

it('leaves the options of a default game as an older version wrote them', () => {
  expect(options.parse({ hints: true })).toEqual({ first: 'random', hints: true });
  expect(variantOf({})).toEqual(GOOSE);
});

it('fills in a preset, which the options beside it override', () => {
  const parsed = options.parse({ preset: 'classic', height: 12, lawns: [2, 6] });
  expect(parsed).toMatchObject({ width: 10, height: 12, lawns: [2, 6], turn: 'one-shot' });
  expect(options.parse(parsed)).toEqual(parsed);
  expect(presetOf(variantOf(parsed))).toBeUndefined();
  expect(presetOf(variantOf({ preset: 'classic', turn: 'salvo' }))).toBe('salvo');
});

it.each([
  [{ preset: 'salvo', pace: 'race' }, 'racedSalvo'],
  [{ width: 6, height: 6 }, 'noRoom'],
  [{ width: 6, height: 6, lawns: Array(7).fill(6), touching: 'allowed' }, 'noRoom'],
  [{ width: 13, height: 15, lawns: Array(15).fill(6) }, 'noRoom'],
])('refuses %j', (given, why) => {
  expect(checkVariant(variantOf(given)).message.key).toBe(`lawnsRefusals.options.${why}`);
});

it.each([
  { width: 8, height: 8 },
  { width: 6, height: 6, lawns: Array(6).fill(6), touching: 'allowed' },
])('finds different legal layouts in the crowded %j', (given) => {
  const variant = variantOf(given);
  expect(checkVariant(variant)).toBeNull();
  const layouts = range(5).map((seed) => randomLayout(variant, seeded(seed)));
  expect(layouts.flatMap((layout) => faultsOf(layout, variant))).toEqual([]);
  expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBeGreaterThan(1);
});

it('stops drawing, even if chance always gives the same', () => {
  const variant = variantOf({ width: 6, height: 6, lawns: [3, 3] });
  expect(faultsOf(randomLayout(variant, { below: () => 0 }), variant)).toEqual([]);
  expect(() => randomLayout({ ...variant, lawns: [6, 6, 6, 6] }, seeded(1))).toThrow('do not fit');
});
