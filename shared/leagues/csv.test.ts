import { expect, test } from 'vitest';
import { standingsCsv } from './csv.ts';

const FIGURES = { played: 1, won: 0, drawn: 1, lost: 0, left: false, round: 1 };

const aDraw = (format, ...labels) => ({
  format,
  standings: labels.map((label, index) => ({
    ...{ playerId: `p${index}`, label, rank: 1, points: 0.5, ...FIGURES },
    ...{ headToHead: 0.5, sonnebornBerger: 0.25 },
  })),
  games: [{ players: ['p0', 'p1'], points: [0.5, 0.5] }],
});

test('a round robin has its tie-breaks, and the points against each opponent', () => {
  expect(standingsCsv(aDraw('round-robin', 'Zoë', 'Bob, "Jr"')).split('\r\n')).toEqual([
    '\ufeff"rank","name","points","played","won","drawn","lost","left","head to head","Sonneborn-Berger","Zoë","Bob, ""Jr"""',
    '1,"Zoë",0.5,1,0,1,0,,0.5,0.25,,0.5',
    '1,"Bob, ""Jr""",0.5,1,0,1,0,,0.5,0.25,0.5,',
    '',
  ]);
});

test('a knockout has the round that each player reached', () => {
  const [header, row] = standingsCsv(aDraw('knockout', 'Ann', 'Bob')).split('\r\n');
  expect([header.split(',').at(-1), row]).toEqual(['"round"', '1,"Ann",0.5,1,0,1,0,,1']);
});

test.each([
  ...['=1+1', '+1', '-goose', '@SUM(A1)', '#N/A', '\uff1d1+1', '\u200b=1+1', '\t=1+1'],
  ...['007', '1/2', '1e5', '$5', '(1)', '.5', 'TRUE', 'May 4', 'sept2'],
])('the name %j stays text, in its row and in its column', (name) => {
  const csv = standingsCsv(aDraw('round-robin', name, 'Bob'));
  expect(csv.split(`"'${name}"`)).toHaveLength(3);
});

test('a formula stays text where a spreadsheet splits at semicolons', () => {
  const csv = standingsCsv(aDraw('round-robin', 'x;=1+1;', 'Bob'));
  expect(csv.split(/[;\n]/).filter((field) => field.startsWith('='))).toEqual([]);
});

test.each(['May', 'Mark', 'R2-D2', "O'Neil", 'Анна', 'a;b'])(
  'the name %j is left as it is',
  (name) => {
    expect(standingsCsv(aDraw('knockout', name, 'Bob'))).toContain(`1,"${name}",`);
  },
);
