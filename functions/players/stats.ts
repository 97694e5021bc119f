import type { GameSummary } from '../../shared/api/game.ts';
import { summarize } from '../../shared/api/present.ts';
import type { Stats } from '../../shared/api/routes/profiles.ts';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { resultOf, type Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from '../context.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { readHistory } from '../store/history.ts';
import { unlessUnreadable } from '../store/item.ts';
import { statsSlot, type StoredStats, type StoredTrend } from '../store/stats.ts';
import type { Table } from '../store/table.ts';
import { load, update } from '../store/update.ts';
import { countOnce, hasResult, isSettledIn } from './count-once.ts';
import { withFreshGames } from './standings.ts';

const MOST_OLD_GAMES = 1000;

const NO_RESULTS = { games: 0, wins: 0, losses: 0, draws: 0 };

/** Counts an ended game in a player's stats, once. Call it before the game is unlinked. */
export async function countInStats({ table }: Context, game: Game, playerId: string) {
  await update(table, statsSlot(playerId), async (known) => {
    const stats = known ?? (await statsFromHistory(table, playerId));
    if (!isForStats(summarize(game, playerId, null))) return stats;
    return countOnce(table, playerId, game, stats, (sum, times) =>
      withGame(sum, game, playerId, times),
    );
  });
}

/** `ended` are the linked games that have ended, if the caller has just read them. */
export async function readStats(
  context: Context,
  playerId: string,
  ended?: Game[],
): Promise<Stats> {
  const { table } = context;
  const read = async () =>
    (await unlessUnreadable(context, load(table, statsSlot(playerId)))) ??
    statsFromHistory(table, playerId);
  const { known, fresh } = await withFreshGames(context, playerId, read, ended);
  const { results, trends } = fresh
    .filter((game) => isCounted(summarize(game, playerId, null)) && !isSettledIn(known, game.id))
    .reduce((stats, game) => withGame(stats, game, playerId, 1), known);
  return { results, trends: trends.map(presentTrend) };
}

const presentTrend = ({ weeks, ...trend }: StoredTrend) => ({
  ...trend,
  weeks: weeks.map(({ start, games, total }) => ({ start, games, mean: total / games })),
});

/**
 * Version 0.1.0 archived games without counting them. Until a player has stats, those are all the
 * games in their history that are no longer linked. A summary has a result, but no tally.
 */
async function statsFromHistory(table: Table, playerId: string): Promise<StoredStats> {
  const { games } = await readHistory(table, playerId, undefined, MOST_OLD_GAMES);
  const linked = await linkedGameIds(table, playerId);
  const old = games.filter((game) => isCounted(game) && !linked.includes(game.id));
  return {
    results: old.reduce((results, game) => withResult(results, game, 1), {}),
    trends: [],
    counted: [],
    voided: games.flatMap(({ id, voidedBy }) => (voidedBy ? id : [])),
    trendsAfter: old[0]?.movedAt,
  };
}

/** Whoever holds several seats shares a device, and may have won and lost at once. */
const isForStats = (game: GameSummary) => hasResult(game) && game.yourSeats.length === 1;

const isCounted = (game: GameSummary) => isForStats(game) && !game.voidedBy;

function withGame(stats: StoredStats, game: Game, playerId: string, times: number): StoredStats {
  const summary = summarize(game, playerId, null);
  const hasTally = times > 0 || summary.movedAt > (stats.trendsAfter ?? '');
  return {
    ...stats,
    results: withResult(stats.results, summary, times),
    trends: hasTally
      ? withTally(stats.trends, game, at(summary.yourSeats, 0), times)
      : stats.trends,
  };
}

function withResult(results: Stats['results'], game: GameSummary, times: number): Stats['results'] {
  const left = game.seats.flatMap((data, seat) => (data.left ? [seat] : []));
  const result = game.seats.length > 1 ? resultOf({ ...game, left }, game.yourSeats) : null;
  const { [game.kind]: { games, wins, losses, draws } = NO_RESULTS, ...others } = results;
  if (games + times <= 0) return others;
  return {
    ...results,
    [game.kind]: {
      games: games + times,
      wins: wins + times * Number(result === 'won'),
      losses: losses + times * Number(result === 'lost'),
      draws: draws + times * Number(result === 'drawn'),
    },
  };
}

function withTally(trends: StoredTrend[], game: Game, seat: number, times: number): StoredTrend[] {
  const {
    kind,
    state,
    rules: { tally },
  } = game;
  const category = tally?.category?.(state, seat);
  if (!tally || !category) return trends;

  const trend = trends.find((other) => other.kind === kind && other.category === category);
  const start = mondayOf(game.movedAt);
  const { games = 0, total = 0 } = trend?.weeks.find((week) => week.start === start) ?? {};
  const weeks = [
    ...(trend?.weeks.filter((week) => week.start !== start) ?? []),
    { start, games: games + times, total: total + times * tally.count(state, seat) },
  ]
    .filter((week) => week.games > 0)
    .sort((a, b) => a.start.localeCompare(b.start))
    .slice(-LIMITS.trendWeeks);
  const others = trends.filter((other) => other !== trend);
  if (weeks.length === 0) return others;
  return [...others, { kind, category, measure: tally.name, weeks }].sort(
    (a, b) => a.kind.localeCompare(b.kind) || a.category.localeCompare(b.category),
  );
}

function mondayOf(time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return new Date(time - daysSinceMonday * DAY).toISOString().slice(0, 10);
}
