import { expect, test } from 'vitest';
import { lineOfText } from './line-of-text.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const read = (text, maxLength = 30) => {
  const { data, error } = lineOfText(maxLength).safeParse(text);
  return data ?? error.issues.map(({ message }) => message);
};

test.each([
  ['\u202aAnn Lee\u202c', 'Ann Lee'],
  ['\u202bגדי\u202c', 'גדי'],
  ['\u202d Ann \u202c', 'Ann'],
  ['\u2068Ann\u2069 \u2066Lee\u2069', 'Ann Lee'],
  ['\u200e\u2068Ann\u2069 \u200f', 'Ann'],
  ['\u061cسلمى\u200f', 'سلمى'],
  [`\u202a${'a'.repeat(30)}\u202c`, 'a'.repeat(30)],
])('direction marks are dropped from %j', (pasted, name) => {
  expect(read(pasted)).toBe(name);
});

test('marks that spell something, or steer the middle of a text, stay', () => {
  for (const name of ['علی\u200cرضا', 'גדי\u200e 2', FAMILY]) expect(read(name)).toBe(name);
});

test('marks alone are no name, and one that reverses letters is refused', () => {
  expect(read('\u202a\u200e\u202c')).toEqual(['must not be empty']);
  expect(read('\u202ennA\u202c')).toEqual(['must not contain control codes']);
});

test.each([FAMILY, '🇺🇦', '👍🏽', 'षि', 'ที่', 'q\u0323\u0307'])('%s is one character', (character) => {
  expect(read(character.repeat(30))).toBe(character.repeat(30));
  expect(read(character.repeat(31))).toEqual(['must be at most 30 characters long']);
});

test('a few characters cannot take unbounded room', () => {
  for (const name of [`q${'\u0301'.repeat(40)}`, `${'🪿\u200d'.repeat(200)}🪿`]) {
    expect(read(name)).toEqual(['must have fewer emoji or accents']);
  }
  expect(read(FAMILY.repeat(81), 500)).toEqual(['must have fewer emoji or accents']);
});

test('any text of no more code points than the limit fits', () => {
  expect(read(`q${'\u0301'.repeat(29)}`)).toHaveLength(30);
  expect(read('🪿'.repeat(500), 500)).toBe('🪿'.repeat(500));
});
