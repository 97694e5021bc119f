// Places are in percent of the chart, from its top left corner.

const SPAN = { left: 6, right: 88, top: 8, bottom: 92 };

/** The height of a line of text. */
export const LABEL_HEIGHT = 11;

/** Maps the range of `values` onto `from`…`to`. A single value goes in the middle. */
function scale(values: number[], from: number, to: number) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value: number) =>
    from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5);
}

/** `along` places a point from left to right, in any unit. `levels` get a line each, by their names. */
export function layOutChart<Point extends { along: number; value: number }>(
  given: Point[],
  levels: Record<string, number>,
) {
  const across = scale(
    given.map(({ along }) => along),
    SPAN.left,
    SPAN.right,
  );
  const values = [...given.map(({ value }) => value), ...Object.values(levels)];
  const down = scale(values, SPAN.bottom, SPAN.top);

  const highestFirst = Object.entries(levels).sort(([, a], [, b]) => b - a);
  let above = -Infinity;
  // Levels can be a hair apart, so each label keeps clear of the last and leaves room for the rest.
  const lines = highestFirst.map(([level, value], index) => {
    const lowest = SPAN.bottom - (highestFirst.length - 1 - index) * LABEL_HEIGHT;
    above = Math.min(Math.max(down(value), above + LABEL_HEIGHT), lowest);
    return { level, value, y: down(value), labelY: above };
  });
  const points = given.map((point) => ({ ...point, x: across(point.along), y: down(point.value) }));
  return { points, lines };
}
