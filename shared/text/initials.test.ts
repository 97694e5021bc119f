import { expect, test } from 'vitest';
import { distinctInitials } from './initials.ts';

const initialsOf = (names) => [
  ...distinctInitials(names.map((name, index) => ({ id: `p${index}`, name }))).values(),
];

test.each([
  [
    ['Ann', 'Anna', 'Andy', 'Ann Lee'],
    ['An', 'Aa', 'Ay', 'AL'],
  ],
  [
    ['Mary', 'Мария'],
    ['Ma', 'Мя'],
  ],
  [
    ['李小龙', '李娜', '🪿 Honk'],
    ['李', '李娜', '🪿'],
  ],
  [
    ['Al', 'Al', 'Al', '1'],
    ['Al', 'A', '1', '2'],
  ],
])('%j are told apart as %j', (names, initials) => {
  expect(initialsOf(names)).toEqual(initials);
});
