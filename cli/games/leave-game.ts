import type { Client, Game } from '../../shared/api/client/index.ts';
import { isChallenge } from '../../shared/api/turn.ts';
import { playersOf, statusOf } from './status.ts';

/**
 * What leaving this game means as it stands, and a request that does just that. If the game begins
 * while a person reads the warning, the request is refused, where resigning would lose the game.
 */
export function wayToLeave(client: Client, game: Game) {
  const { id, you, status } = game;
  if (status !== 'waiting') {
    return {
      warning: `This gives up the game ${playersOf(game)}.`,
      leave: () => client.resign(id, { seat: you ?? undefined }),
    };
  }
  if (isChallenge(game)) {
    return {
      warning: `This declines the game ${playersOf(game)}. Nobody wins or loses.`,
      leave: () => client.decline(id),
    };
  }
  return {
    warning: `This leaves the game ${playersOf(game)} before it begins. Nobody wins or loses.`,
    leave: () => client.cancel(id),
  };
}

export const afterLeaving = (game: Game) =>
  game.status === 'waiting' ? 'You gave your seat back.' : statusOf(game);
