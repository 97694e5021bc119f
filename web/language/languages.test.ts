import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { afterAll, expect, test } from 'vitest';
import { languages } from '../../scripts/catalogues.ts';
import { formatWithTags } from '../../shared/messages/format.ts';
import { ENGLISH } from '../../shared/messages/in-english.ts';
import { catalogue, t } from './t.ts';
import { speak } from './testing/speak.ts';

// Test files share a process, and so the loaded language.
afterAll(() => speak('en'));

test.each([
  [1, 'Маша расставляет 1 газон.'],
  [2, 'Маша расставляет 2 газона.'],
  [5, 'Маша расставляет 5 газонов.'],
  [11, 'Маша расставляет 11 газонов.'],
  [21, 'Маша расставляет 21 газон.'],
])('the Russian log counts %i lawns', (count, sentence) => {
  speak('ru');
  expect(t('lawns.log.placed', { you: false, name: 'Маша', count })).toBe(sentence);
});

const COUNTS = [0, 1, 2, 5, 21];

/** Each parameter of a text, with values to try for it. */
function samplesIn(elements: MessageFormatElement[]) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return samplesIn(element.children);
    if (!('options' in element)) return [[element.value, COUNTS]];
    const values = element.type === TYPE.select ? Object.keys(element.options) : COUNTS;
    const inner = Object.values(element.options).flatMap(({ value }) => samplesIn(value));
    return [...inner, [element.value, values]];
  });
}

/** One value for every parameter, and then each of their values in turn. */
function paramsFor(english: string) {
  const samples = samplesIn(parse(english));
  const usual = Object.fromEntries(samples.map(([name, values]) => [name, values.at(-1)]));
  const varied = samples.flatMap(([name, values]) =>
    values.map((value) => ({ ...usual, [name]: value })),
  );
  return [usual, ...varied];
}

const tags = Object.fromEntries(
  ['b', 'code', 'a', 'slot'].map((tag) => [tag, (words: unknown[]) => words.join('')]),
);

test.each(languages())('every message in "%s" formats with the English parameters', (language) => {
  speak(language);
  const faults = Object.entries(ENGLISH).flatMap(([key, english]) =>
    paramsFor(english).flatMap((params) => {
      try {
        const text = formatWithTags(catalogue, { key, params }, tags).join('');
        return /^$|undefined|NaN|[{}]/.test(text) ? [`${key}: "${text}"`] : [];
      } catch (error) {
        return [`${key}: ${String(error)}`];
      }
    }),
  );
  expect(faults).toEqual([]);
});
