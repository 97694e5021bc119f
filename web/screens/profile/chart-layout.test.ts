import { expect, test } from 'vitest';
import { MEAN_MISSES } from '../../../shared/games/lawns/bots/mean-misses.ts';
import { LABEL_HEIGHT, layOutChart } from './chart-layout.ts';

test('points are spaced as given, and a higher value is drawn higher', () => {
  const weeks = [
    { along: 5, value: 60 },
    { along: 12, value: 40 },
    { along: 33, value: 20 },
  ];
  const { points, lines } = layOutChart(weeks, { hard: 40 });
  expect(points.map(({ x, y }) => [x, y])).toEqual([
    [6, 8],
    [26.5, 50],
    [88, 92],
  ]);
  expect(lines).toEqual([{ level: 'hard', value: 40, y: 50, labelY: 50 }]);
});

test('a single point with no levels is drawn in the middle', () => {
  const { points } = layOutChart([{ along: 5, value: 0 }], {});
  expect(points).toMatchObject([{ x: 47, y: 50 }]);
});

test.each([0, 40, 80])('beside a mean of %i, labels stay apart and within the chart', (mean) => {
  for (const levels of Object.values(MEAN_MISSES)) {
    const places = layOutChart([{ along: 5, value: mean }], levels).lines.map((l) => l.labelY);
    for (const [index, place] of places.entries()) {
      expect(place - (places[index - 1] ?? -LABEL_HEIGHT / 2)).toBeGreaterThan(LABEL_HEIGHT - 0.01);
    }
    expect(places.at(-1)).toBeLessThan(100 - LABEL_HEIGHT / 2);
  }
});
