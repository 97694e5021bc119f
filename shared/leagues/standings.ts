import { at } from '../engine/core/lists.ts';
import { bracketOf } from './bracket.ts';
import { hasLeft, type Fixture, type League, type Seed } from './league.ts';

export interface Standing {
  seed: Seed;
  /** Players who cannot be told apart share one. */
  rank: number;
  points: number;
  won: number;
  drawn: number;
  lost: number;
  /** In a round robin, the points from games against those who are level on points, if any are. */
  headToHead: number | null;
  /** In a round robin, the points of each player beaten, and half those of each one drawn with. */
  sonnebornBerger: number | null;
  /** In a knockout, the furthest round reached. */
  round: number | null;
}

/** What each seat scored. Null if the game is not over, or counts for nobody. */
export function pointsIn(league: League, fixture: Fixture): [number, number] | null {
  const { result, voided, forfeit, players } = fixture;
  if (result === undefined || voided) return null;
  if (result === 'draw') return [0.5, 0.5];
  if (result === 'none' || (forfeit === 'no-show' && neverCame(league, players[result]))) {
    return [0, 0];
  }
  return result === 0 ? [1, 0] : [0, 1];
}

/**
 * Where players take turns from the start, the second is never asked to move if the first stays
 * away. Their other games show whether they came.
 */
function neverCame({ format, members, fixtures }: League, seed: Seed): boolean {
  if (format === 'knockout' || at(members, seed).hasPlayed) return false;
  return fixtures.some(
    ({ forfeit, result, players, voided }) =>
      forfeit === 'no-show' &&
      !voided &&
      players.some((other, seat) => other === seed && result !== seat),
  );
}

/** Best first, and those who have left last. */
export function standingsOf(league: League): Standing[] {
  const rows = league.format === 'knockout' ? knockoutRows(league) : roundRobinRows(league);
  const compare = (a: Row, b: Row) =>
    Number(hasLeft(league, a.seed)) - Number(hasLeft(league, b.seed)) ||
    (a.merit.map((figure, index) => at(b.merit, index) - figure).find(Boolean) ?? 0);
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => {
    const { merit, ...standing } = row;
    return { ...standing, rank: sorted.findIndex((other) => compare(row, other) === 0) + 1 };
  });
}

/** The ids of those who have won. Nobody has if nobody stayed, or scored in a round robin. */
export function winnersOf(league: League): string[] {
  if (league.status !== 'finished') return [];
  return standingsOf(league)
    .filter(({ rank, seed }) => rank === 1 && !hasLeft(league, seed))
    .filter(({ seed, points }) =>
      league.format === 'knockout' ? seed === championOf(league) : points > 0,
    )
    .map(({ seed }) => at(league.members, seed).id);
}

const championOf = (league: League) => bracketOf(league).at(-1)?.[0]?.winner;

/** `merit` lists the figures that rank a player, in the order in which they count. */
type Row = Omit<Standing, 'rank'> & { merit: number[] };

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function recordsOf(league: League) {
  const games = league.members.map((): { opponent: Seed; scored: number }[] => []);
  for (const fixture of league.fixtures) {
    const [first, second] = fixture.players;
    const points = pointsIn(league, fixture);
    if (!points) continue;
    at(games, first).push({ opponent: second, scored: points[0] });
    at(games, second).push({ opponent: first, scored: points[1] });
  }
  return games.map((own, seed) => {
    const count = (points: number) => own.filter(({ scored }) => scored === points).length;
    const [won, drawn, lost] = [count(1), count(0.5), count(0)];
    return { games: own, figures: { seed, points: won + drawn / 2, won, drawn, lost } };
  });
}

function roundRobinRows(league: League): Row[] {
  const records = recordsOf(league);
  const pointsOf = (seed: Seed) => at(records, seed).figures.points;
  return records.map(({ games, figures }, seed) => {
    const isLevel = (other: Seed) =>
      other !== seed &&
      pointsOf(other) === figures.points &&
      hasLeft(league, other) === hasLeft(league, seed);
    const headToHead = records.some((_, other) => isLevel(other))
      ? sum(games.map(({ opponent, scored }) => (isLevel(opponent) ? scored : 0)))
      : null;
    const sonnebornBerger = sum(games.map(({ opponent, scored }) => scored * pointsOf(opponent)));
    const merit = [figures.points, headToHead ?? 0, sonnebornBerger];
    return { ...figures, headToHead, sonnebornBerger, round: null, merit };
  });
}

function knockoutRows(league: League): Row[] {
  const matches = league.entrants.length > 0 ? bracketOf(league).flat() : [];
  return recordsOf(league).map(({ figures }, seed) => {
    const last = matches.findLast(({ players }) => players.includes(seed));
    const isOut = last !== undefined && last.decidedBy !== null && last.winner !== seed;
    const round = last?.round ?? null;
    const merit = [round ?? 0, isOut ? 0 : 1];
    return { ...figures, headToHead: null, sonnebornBerger: null, round, merit };
  });
}
