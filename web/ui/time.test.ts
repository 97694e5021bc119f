import { expect, test } from 'vitest';
import { speak } from '../language/testing/speak.ts';
import { timeAgo, timeLeft } from './time.ts';

speak('en');

const NOON = '2027-01-04T12:00:00Z';
const minutesAfterNoon = (minutes) => Date.parse(NOON) + minutes * 60_000;

test.each([
  [3 * 24 * 60 - 1, '3 days left'],
  [30 * 60, '30 hours left'],
  [90, '90 minutes left'],
  [1.9, '1 minute left'],
  [0.5, 'under a minute left'],
  [0, 'time is up'],
])('%d minutes before a deadline: %s', (minutes, words) => {
  expect(timeLeft(NOON, minutesAfterNoon(-minutes))).toBe(words);
});

test("a clock that is behind the server's puts nothing in the future", () => {
  expect(timeAgo(NOON, minutesAfterNoon(-5))).toBe('just now');
  expect(timeAgo(NOON, minutesAfterNoon(5))).toBe('5 minutes ago');
});
