import { houseRulesOf } from '../games/kinds.ts';
import { paragraphs } from '../games/show.ts';
import { sideBySide, inColumns } from '../terminal/columns.ts';
import { counted } from '../terminal/english.ts';
import type { Screen } from '../terminal/output.ts';
import type { TableResults } from './scoreboard.ts';

interface Results {
  kind: string;
  /** Only under house rules. */
  options?: unknown;
  seed: number;
  /** What the kind of game counts, such as misses. */
  tally: string | null;
  tables: TableResults[];
  /** The files of the lost games, if they were saved. */
  losses?: string[];
}

const BAR_WIDTH = 20;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export function showResults(
  { kind, options, seed, tally, tables, losses }: Results,
  screen: Screen,
): string {
  const shown = tables.flatMap((table) => [
    screen.colors.bold(`${table.games} games of ${kind}, seed ${seed}, ${table.draws} drawn`),
    standings(table, tally),
    ...table.contestants.map(({ name, forfeits, firstForfeit }) =>
      forfeits > 0 ? `${name} forfeited ${forfeits} by a refused move. First: ${firstForfeit}` : '',
    ),
    tally ? histograms(table, tally, screen) : '',
  ]);
  const review = losses?.[0] ? ` Go over one with: lawns review -f ${losses[0]}` : '';
  const saved = losses && `Saved ${counted(losses.length, 'lost game')}.${review}`;
  return paragraphs(houseRulesOf({ kind, options })?.description, ...shown, saved);
}

function standings({ contestants }: TableResults, tallyName: string | null): string {
  const rows = contestants.map(({ name, wins, winRate, interval, tally }) => [
    name,
    String(wins),
    percent(winRate),
    `${percent(interval.low)} to ${percent(interval.high)}`,
    tally ? tally.mean.toFixed(1) + withError(tally.standardError) : '',
  ]);
  return inColumns([['', 'wins', 'rate', '95% interval', tallyName ?? ''], ...rows], 3);
}

/** A single game has no margin of error. */
const withError = (error: number) => (Number.isFinite(error) ? ` ± ${error.toFixed(1)}` : '');

/** On the same lines and the same scale, so that they can be compared. */
function histograms({ contestants }: TableResults, tallyName: string, { width }: Screen): string {
  const all = contestants.flatMap(({ tally }) => tally?.bins ?? []);
  if (all.length === 0) return '';
  const lines = [...new Map(all.map((bin) => [bin.from, bin])).values()];
  lines.sort((a, b) => a.from - b.from);
  const most = Math.max(...all.map(({ count }) => count));

  const blocks = contestants.map(({ name, tally }) => {
    const rows = lines.map(({ from, to }) => {
      const count = tally?.bins.find((bin) => bin.from === from)?.count ?? 0;
      const bar = '█'.repeat(Math.ceil((BAR_WIDTH * count) / most));
      return [from === to ? String(from) : `${from}-${to}`, count > 0 ? `${bar} ${count}` : ''];
    });
    return [`${name}: ${tallyName}`, ...inColumns(rows).split('\n')];
  });
  return sideBySide(blocks, width);
}
