import { expect, it } from 'vitest';
import { lineFor, meetsTarget } from './report.ts';

it('judges a figure by both of its bounds, and never passes one that is no number', () => {
  const target = { atLeast: 54, atMost: 56 };
  const verdicts = [53.9, 54, 56, 56.1, NaN].map((value) => meetsTarget({ value, target }));
  expect(verdicts).toEqual([false, true, true, false, false]);
});

it('prints a figure beside its target', () => {
  const figure = {
    name: 'hint',
    value: 120,
    standardError: 2,
    unit: 'ms',
    target: { atMost: 100 },
  };
  expect(lineFor(figure)).toMatch(/^ +hint +120\.0 ± 2\.0 ms +≤ 100 +MISSED$/);
});
