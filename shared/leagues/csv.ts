import type { League } from '../api/league.ts';
import { crossTable } from './cross-table.ts';

type Field = string | number | null;

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT =
  /^[=+\-@#]|^[\p{P}\p{Sc}]*\d|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d+$/iu;

/** Where the semicolon is the separator, a spreadsheet begins a new cell after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@])/g;

function fieldOf(value: Field): string {
  if (typeof value !== 'string') return String(value ?? '');
  const seen = value.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const text = NOT_TEXT.test(seen.trim()) ? `'${value}` : value;
  return `"${text.replace(FORMULA_AFTER_SEMICOLON, ";'").replaceAll('"', '""')}"`;
}

/** The standings, and in a round robin a column for each opponent with the points against them. */
export function standingsCsv(league: Pick<League, 'format' | 'standings' | 'games'>): string {
  const isKnockout = league.format === 'knockout';
  const header = [
    ...['rank', 'name', 'points', 'played', 'won', 'drawn', 'lost', 'left'],
    ...(isKnockout ? ['round'] : ['head to head', 'Sonneborn-Berger']),
    ...(isKnockout ? [] : league.standings.map(({ label }) => label)),
  ];
  const rows = crossTable(league).map(({ standing: row, cells }): Field[] => [
    ...[row.rank, row.label, row.points, row.played, row.won, row.drawn, row.lost],
    row.left ? 'yes' : null,
    ...(isKnockout ? [row.round] : [row.headToHead, row.sonnebornBerger]),
    ...(isKnockout ? [] : cells.map((cell) => cell?.points ?? null)),
  ]);
  const lines = [header, ...rows].map((fields) => `${fields.map(fieldOf).join(',')}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
