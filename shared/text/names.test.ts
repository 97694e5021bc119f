import { expect, test } from 'vitest';
import { distinctNames } from './names.ts';

const IDS = ['k3x9aaaaaaaaaaaa', 'm7q2bbbbbbbbbbbb', 'z5t1cccccccccccc'];
const shown = (...names) => [
  ...distinctNames(names.map((name, index) => ({ id: IDS[index], name }))).values(),
];

test.each([
  ['equal', 'Ann', 'Ann'],
  ['a zero-width space apart', 'Ann', 'A\u200bnn'],
  ['a soft hyphen or a blank apart', 'Ann\u00ad', 'Ann\u3164\u2800'],
  ['in another case', 'Ann', 'aNN'],
  ['in another case in German', 'Strauß', 'STRAUSS'],
  ['in another case in Russian', 'Вова', 'вова'],
  ['in another case in Greek', 'Νικος', 'ΝΙΚΟΣ'],
  ['spaced otherwise', 'Ann Lee', 'AnnLee'],
  ['composed otherwise', 'Zo\u00eb', 'Zoe\u0308'],
  ['in wide letters', 'Ann', 'Ａｎｎ'],
  ['partly Cyrillic', 'Bea', '\u0412\u0435\u0430'],
  ['partly Cyrillic, with an accent', 'Zo\u00eb', 'Zo\u0451'],
  ['partly Greek', 'Nova', '\u039d\u03bf\u03bda'],
])('names that are %s get a suffix, and others do not', (_how, one, other) => {
  expect(shown(one, other, 'Cy')).toEqual([`${one} (k3x9)`, `${other} (m7q2)`, 'Cy']);
});

test.each([
  ['Ann', 'Anna'],
  ['José', 'Jose'],
  ['Вера', 'Vera'],
  ['🦆', '🪿'],
])('%s and %s are left alone', (one, other) => {
  expect(shown(one, other)).toEqual([one, other]);
});

test('one player in two seats is not told from themselves', () => {
  const ann = { id: IDS[0], name: 'Ann' };
  expect(distinctNames([ann, ann])).toEqual(new Map([[ann.id, 'Ann']]));
});

test('a suffix is the same in any order and company', () => {
  const anns = IDS.map((id) => ({ id, name: 'Ann' }));
  expect(distinctNames(anns.toReversed()).get(IDS[0])).toBe('Ann (k3x9)');
  expect(distinctNames(anns.slice(0, 2)).get(IDS[0])).toBe('Ann (k3x9)');
});

test('ids that start alike get a longer suffix', () => {
  const anns = ['k3x9aaaa1111', 'k3x9bbbb2222'].map((id) => ({ id, name: 'Ann' }));
  expect([...distinctNames(anns).values()]).toEqual(['Ann (k3x9aaaa)', 'Ann (k3x9bbbb)']);
});

test('a name that imitates a suffix is told apart too', () => {
  expect(shown('Ann', 'Ann', 'Ann (k3x9)')).toEqual([
    'Ann (k3x9aaaa)',
    'Ann (m7q2)',
    'Ann (k3x9) (z5t1cccc)',
  ]);
});
