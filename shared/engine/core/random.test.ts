import { expect, it } from 'vitest';
import { noting, randomFrom, scripted, seeded, shuffled } from './random.ts';

it('draws again rather than favour small numbers', () => {
  const words = [2 ** 32 - 1, 5];
  expect(randomFrom(() => words.shift()).below(3)).toBe(2);
});

it('shuffles into every order about equally often', () => {
  const random = seeded(1);
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = shuffled([1, 2, 3], random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

it('repeats noted draws, and no others', () => {
  const chance = noting(seeded(2));
  const deck = shuffled([...'abcdefgh'], chance);
  expect(shuffled([...'abcdefgh'], scripted(chance.draws))).toEqual(deck);
  expect(() => scripted([6]).below(6)).toThrow(RangeError);
  expect(() => scripted([]).below(6)).toThrow(RangeError);
});
