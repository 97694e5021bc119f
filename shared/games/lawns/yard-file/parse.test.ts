import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../engine/core/lists.ts';
import { seeded } from '../../../engine/core/random.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { inEnglish } from '../../../messages/in-english.ts';
import { cellAt } from '../yard/cell.ts';
import { cellsOf, lawnName } from '../yard/lawn.ts';
import { randomLayout } from '../yard/random-layout.ts';
import { LARGEST } from '../testing/variants.ts';
import { GOOSE, variantOf } from '../variant.ts';
import { parseYardFile } from './parse.ts';

const WORKED = 'A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5';
const lettersOf = ([row]) => [...'ABCDEFGHIJKLMNO'].slice(0, row.length);

function read(file, variant = GOOSE) {
  const layout = parseYardFile(file, variant);
  return layout instanceof Refusal ? inEnglish(layout.message) : layout.map(lawnName).join(' ');
}

const layouts = [
  parseYardFile(WORKED, GOOSE),
  ...range(4).map((seed) => randomLayout(GOOSE, seeded(seed))),
];

function cellsIn(layout, [lawn, none], { width, height } = GOOSE) {
  const cells = layout.flatMap(cellsOf);
  return range(height).map((row) =>
    range(width).map((column) => (cells.includes(cellAt({ column, row })) ? lawn : none)),
  );
}

const numbered = (rows) => rows.map((row, index) => [index + 1, ...row]);
const labelled = (rows) => [['', ...lettersOf(rows)], ...numbered(rows)];
const joined = (rows, delimiter) => rows.map((row) => row.join(delimiter));
const aligned = (rows) => rows.map(([label, ...row]) => [String(label).padStart(2), ...row]);

const typedGrids = {
  plain: (rows) => joined(rows, ''),
  spaced: (rows) => joined(rows, ' '),
  labelled: (rows) => joined(aligned(labelled(rows)), ' '),
  'with labels attached': (rows) => joined(aligned(labelled(rows)), ''),
  'with row numbers': (rows) => rows.map((row, index) => `${index + 1}: ${row.join('')}`),
  'with column letters': (rows) => joined([lettersOf(rows), ...rows], ''),
  'numbered upward': (rows) => joined(numbered(rows).toReversed(), ' '),
};

const sheets = {
  CSV: (rows) => joined(rows, ','),
  'with semicolons and quotes': (rows) => [
    'sep=;',
    ...joined(rows, '";"').map((row) => `"${row}"`),
  ],
  'with tabs and labels': (rows) => joined(labelled(rows), '\t'),
  'with row numbers': (rows) => joined(numbered(rows), ','),
  'with column letters': (rows) => joined([lettersOf(rows), ...rows], ','),
  'with no corner cell': (rows) => joined([lettersOf(rows), ...numbered(rows)], ','),
  mirrored: (rows) =>
    joined(
      labelled(rows).map((row) => row.toReversed()),
      ',',
    ),
  'with margins and notes': (rows) =>
    joined([range(13).fill(''), ...labelled(rows).map((row) => ['', ...row, 'checked'])], ','),
  'in Markdown': (rows) =>
    joined(labelled(rows).toSpliced(1, 0, range(11).fill('---')), ' | ').map((row) => `| ${row} |`),
};

const saves = {
  'as it is': (lines) => lines.join('\n'),
  'from Windows': (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}\r\n\r\n`),
  'as UTF-16': (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'),
  'from an old Mac': (lines) => lines.join('\r'),
  'with a title': (lines) => ['Yard no. 2, plan B7', '-------', '', ...lines].join('\n'),
  'with blank lines': (lines) => `\n${lines.join('\n\n')}\n`,
};

function expectEachLayout(write) {
  for (const layout of layouts) {
    for (const [how, save] of Object.entries(saves)) {
      const lines = write(layout);
      expect(read(save(lines)), `${how}:\n${lines.join('\n')}\n`).toBe(
        layout.map(lawnName).join(' '),
      );
    }
  }
}

test.each(['\n', ',', ', ', ';', ' ', '\t', '","'])('a list split by %j', (delimiter) => {
  expectEachLayout((layout) => layout.map(lawnName).toReversed().join(delimiter).split('\n'));
});

test.each(Object.entries(typedGrids))('a typed grid, %s', (_, draw) => {
  for (const marks of ['#.', 'X-', 'x.', '10'])
    expectEachLayout((layout) => draw(cellsIn(layout, marks)));
});

test.each(Object.entries(sheets))('a sheet, %s', (_, draw) => {
  for (const marks of ['#.', 'X-', '10', ['X', ''], ['1', '']]) {
    expectEachLayout((layout) => draw(cellsIn(layout, marks)));
  }
});

test('spaces are empty cells under column letters', () => {
  expectEachLayout((layout) =>
    typedGrids.labelled(cellsIn(layout, '# ')).map((row) => row.trimEnd()),
  );
});

test.each([
  'd1-a1, f1:h1, A3–C3, E3..F3, H3 - I3, a 5 to b 5, d-5, F,5, 5H, J05',
  `Lawns: ${WORKED} # as last time, but for B2`,
  WORKED.split(' ')
    .map((lawn, index) => `${index + 1}. ${lawn} (mine)`)
    .join('\n'),
  JSON.stringify({ lawns: WORKED.split(' ') }),
  JSON.stringify(WORKED.split(' '), null, 2),
  Buffer.from(`Gänsegarten\n${WORKED.replaceAll('-', '\x96')}`, 'latin1'),
  Buffer.from(`\x93${WORKED.replaceAll('-', '\x85')}\x94`, 'latin1'),
  Buffer.from(WORKED.replaceAll(' ', '\xa0'), 'latin1'),
  Buffer.from(WORKED, 'utf16le'),
])('a list as people type it (%#)', (file) => expect(read(file)).toBe(WORKED));

describe('a sheet of empty cells without labels', () => {
  const rows = sheets.CSV(cellsIn(layouts[0], ['X', '']));
  const sheet = (...lines) => read(lines.flat().join('\n'));

  test('may stop at its last lawn', () => expect(sheet(rows.slice(0, 5))).toBe(WORKED));

  test('is refused where the yard could lie in two places', () => {
    expect(sheet('Mine,,,,,,,,,', rows[1], rows)).toContain('Number the rows');
    expect(sheet('Mine,,,,,,,,,', rows[1], rows.slice(0, 5))).toContain('Number the rows');
    expect(sheet(rows.slice(0, 5).with(1, '').with(3, ''))).toContain('Number the rows');
    expect(sheet(rows.toSpliced(2, 0, 'Part two,,,,,,,,,'))).toContain('"Part two');
  });
});

const grid = typedGrids.plain(cellsIn(layouts[0], '#.'));

test.each(
  [
    ['', 'No lawns were found'],
    [WORKED.replace('J5', 'C6'), 'A5-B5 and C6 touch'],
    [WORKED.replace('J5', 'K1'), 'K1 is off the yard'],
    [WORKED.replace('J5', 'J5x'), '"J5x" is not a lawn'],
    [WORKED.replace('J5', '17'), '"17" is not a lawn'],
    [WORKED.replace('J5', 'В7'), 'Cyrillic'],
    [WORKED.replace('A5-B5', 'A7-B8'), 'diagonal'],
    [grid.slice(0, 9).join('\n'), 'has 9 rows'],
    [grid.with(2, '###.##.##').join('\n'), 'Row 3 has 9 cells'],
    [grid.with(2, '###.#?.##.').join('\n'), 'Row 3 has "?"'],
    [sheets.CSV(cellsIn(layouts[0], '10')).join('\n').replace('1', '#REF!'), '"#REF!"'],
    [grid.map((row, index) => `${index} ${row}`).join('\n'), 'numbered 0, 1, 2'],
    [grid.map((row, index) => (index === 2 ? row : `${index + 1} ${row}`)).join('\n'), '2, ?, 4'],
    [
      grid.map((row, index) => `${lettersOf(grid)[index]} ${row}`).join('\n'),
      'The rows have letters',
    ],
    [['АБВГДЕЖЗИК', ...grid].join('\n'), 'Cyrillic'],
    [[...grid, WORKED.replace('J5', 'J7')].join('\n'), 'they differ'],
    [Buffer.from('PK\x03\x04'), 'Save it as CSV'],
    ['A1 '.repeat(1000), '1000 items'],
    ['A1 '.repeat(30_000), 'at most 64 kB'],
  ].map(([file, cause]) => [cause, file]),
)('a refusal says: %s', (cause, file) => expect(read(file)).toContain(cause));

test('no file makes it throw', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'#.X10-,;| \n\n\t27AJ'),
    maxLength: 300,
    size: 'max',
  });
  const isRefused = (file) => parseYardFile(file, GOOSE) instanceof Refusal;
  fc.assert(fc.property(fc.oneof(text, fc.uint8Array()), isRefused), { seed: 1, numRuns: 500 });
});

test('JSON with a field of the wrong sort names it, unless it reads as a yard anyway', () => {
  expect(read('{"lawns": ["A1-D1", 7]}')).toContain('"lawns[1]" must be a string, not 7.');
  expect(read('{"grid": 10}')).toContain('"grid" must be a list, not 10.');
  expect(read(JSON.stringify({ lawns: WORKED }))).toBe(WORKED);
});

test('a grid in JSON is read, even on one line', () => {
  expect(read(`\ufeff${JSON.stringify({ grid })}`)).toBe(WORKED);
});

describe('under other rules', () => {
  const variants = [
    { preset: 'quick' },
    { ...LARGEST, touching: 'corners' },
    { width: 6, height: 15, lawns: [6, 3, 1] },
    { width: 13, height: 6, lawns: [4] },
  ].map(variantOf);

  function expectEachVariant(write) {
    for (const [seed, variant] of [...variants, ...variants].entries()) {
      const layout = randomLayout(variant, seeded(seed));
      expect(read(write(layout, variant).join('\n'), variant)).toBe(layout.map(lawnName).join(' '));
    }
  }

  test('a list is read', () => expectEachVariant((layout) => layout.map(lawnName)));

  test.each([...Object.entries(typedGrids), ...Object.entries(sheets)])(
    'a grid is read: %s',
    (_, draw) => {
      expectEachVariant((layout, variant) => draw(cellsIn(layout, '#.', variant)));
    },
  );

  test('row numbers above 11 may stand on the right', () => {
    const variant = variantOf({ width: 6, height: 15, lawns: [5] });
    const rows = Array.from({ length: 15 }, (_, row) => `${row < 10 ? '' : 'X'},,,,,,${row + 1}`);
    expect(read(['F,E,D,C,B,A,', ...rows].join('\n'), variant)).toBe('F11-F15');
  });

  test('a list beside a grid says how to read it', () => {
    const variant = variantOf({ width: 6, height: 6, lawns: [3, 2], touching: 'allowed' });
    const drawing = ['#####.', ...Array(5).fill('......')].join('\n');
    expect(read(drawing, variant)).toContain('Give a list');
    expect(read(`${drawing}\nC1-E1 A1-B1`, variant)).toBe('C1-E1 A1-B1');
  });
});
