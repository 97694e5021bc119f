import type { League, LeagueGame } from '../api/league.ts';

export interface CrossCell {
  /** The latest game between the row's player and the column's. */
  game: LeagueGame;
  /** What the row's player scored in it, if it counts. */
  points: number | null;
}

/** Rows and columns are in the order of the standings. A cell is null where there is no game. */
export function crossTable({ standings, games }: Pick<League, 'standings' | 'games'>) {
  const latest = new Map<string, CrossCell>();
  for (const game of games) {
    const [first, second] = game.players;
    latest.set(`${first} ${second}`, { game, points: game.points?.[0] ?? null });
    latest.set(`${second} ${first}`, { game, points: game.points?.[1] ?? null });
  }
  return standings.map((standing) => ({
    standing,
    cells: standings.map(({ playerId }) => latest.get(`${standing.playerId} ${playerId}`) ?? null),
  }));
}
