import type { GameSummary } from '../../shared/api/game.ts';
import type { Context } from '../context.ts';
import { listGames } from '../games/list.ts';
import { loadPlayers, NAME_AFTER_DELETION, personOf } from '../store/players.ts';
import { copyToGame } from './profile-copies.ts';

const MENDED_AT_ONCE = 10;

/** Lists a player's games, and lists them again if a name in them had to be mended. */
export const listMendedGames: typeof listGames = async (context, playerId, query) => {
  const page = await listGames(context, playerId, query);
  const isMended = await mendOldChallenges(context, page.games);
  return isMended ? listGames(context, playerId, query) : page;
};

/**
 * Version 0.1.0 kept no note of a challenge that was never accepted, so no rename or deletion of
 * the challenged player finds it. Brings a few such names up to date, and returns whether it did.
 */
async function mendOldChallenges(context: Context, games: GameSummary[]): Promise<boolean> {
  const copies = games
    .filter(({ status }) => status === 'cancelled')
    .flatMap((game) =>
      game.seats.flatMap(({ type, playerId: id, name, deleted }) =>
        type === 'challenge' && id && !deleted ? { game, id, name } : [],
      ),
    );
  const players = await loadPlayers(context.table, [...new Set(copies.map(({ id }) => id))]);
  const outdated = copies.flatMap(({ game, id, name }) => {
    const player = players.find((other) => other.id === id);
    if (!player) return { game, person: { id, name: NAME_AFTER_DELETION, deleted: true as const } };
    return player.name === name ? [] : { game, person: personOf(player) };
  });
  for (const { game, person } of outdated.slice(0, MENDED_AT_ONCE)) {
    await copyToGame(context, person, game.id, game);
  }
  return outdated.length > 0;
}
