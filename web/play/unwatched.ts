// Games whose ending has yet to be watched in this browser. The home page hides their results.
import { stored } from '../app/stored.ts';

const flagOf = (gameId: string) => stored<true>(`unwatched:${gameId}`);

export const isUnwatched = (gameId: string) => flagOf(gameId).read() ?? false;

export const setUnwatched = (gameId: string, isSo: boolean) =>
  flagOf(gameId).write(isSo || undefined);
