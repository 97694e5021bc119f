import { expect, test } from 'vitest';
import * as z from 'zod';
import { lineOfText } from '../text/line-of-text.ts';
import { inEnglish } from './in-english.ts';
import { explainIssues, explainToPlayer } from './schema-errors.ts';

const move = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fire') }),
  z.object({ type: z.literal('place') }),
]);
const size = z.union([z.literal('any'), z.object({ width: z.int() })]);

test.each([
  [z.string(), 17, 'must be a string, not 17'],
  [z.int(), 1.5, 'must be a whole number, not 1.5'],
  [z.boolean(), 'yes', 'must be true or false, not "yes"'],
  [z.array(z.int()), {}, 'must be a list, not an object'],
  [z.object({}), null, 'must be an object, not null'],
  [z.string(), undefined, 'is missing'],
  [z.enum(['claim', 'forfeit']), 'lose', 'must be "claim" or "forfeit", not "lose"'],
  [z.enum([...'abcdefghijklm']), 'z', 'is not valid: it cannot be "z"'],
  [z.string().regex(/^[A-J]\d$/), 'K1\x1b', 'is not valid: it cannot be "K1?"'],
  [z.string().regex(/^\d$/, 'must be a digit'), 'x', 'must be a digit'],
  [z.iso.datetime(), 'May', 'must be a date and time, such as 2030-01-31T12:00:00Z, not "May"'],
  [z.int().max(5), 6, 'must be at most 5'],
  [z.number().positive(), 0, 'must be more than 0'],
  [z.string().max(3), 'secret', 'must be at most 3 characters long'],
  [z.array(z.int()).min(1), [], 'must have at least 1 item'],
  [z.array(z.int()).length(2), [1], 'must have exactly 2 items'],
  [z.array(z.int()).length(2), 'one', 'must be a list, not "one"'],
  [z.int().max(5), 1e30, 'has too many digits'],
  [size, 7, 'must be "any" or an object, not 7'],
  [z.int().refine(() => false), 7, 'is not valid: it cannot be 7'],
])('a fault is told in words, case %#', (schema, field, complaint) => {
  const { error } = z.object({ field: schema }).safeParse({ field });
  expect(inEnglish(explainIssues(error, { field }, 'It'))).toBe(`"field" ${complaint}.`);
});

test.each([
  [move, { type: 'fir' }, '"type" must be "fire" or "place", not "fir".'],
  [move, {}, '"type" is missing.'],
  [move, [], 'It must be an object, not a list.'],
  [z.array(size), ['any', { width: 'wide' }], '"[1].width" must be a number, not "wide".'],
])('within a union, case %#', (schema, value, sentence) => {
  expect(inEnglish(explainIssues(schema.safeParse(value).error, value, 'It'))).toBe(sentence);
});

test.each([
  [lineOfText(3), ' ', 'Type something that can be seen.'],
  [lineOfText(3), 'a\x07', 'The text has control codes in it. Type it again by hand.'],
  [lineOfText(3), 'long', 'That is too long: at most 3 characters.'],
  [z.string().max(1), 'long', 'That is too long: at most 1 character.'],
  [size, { width: 1.5 }, 'A whole number is needed.'],
  [z.int().min(2), 1, 'A number is too low: the least is 2.'],
  [z.int().max(2), 3, 'A number is too high: the most is 2.'],
  [move, {}, 'The server could not make sense of that. Reload the page and try again.'],
])(
  'a player is told of a fault without the name of its field, case %#',
  (schema, field, sentence) => {
    const { error } = z.object({ field: schema }).safeParse({ field });
    expect(inEnglish(explainToPlayer(error))).toBe(sentence);
  },
);
