import { TABLE } from './definition.ts';
import { gameKey } from './games.ts';
import { plainSlot } from './update.ts';

/** By seat, the time until which its player counts as being at the game. */
type Presence = Record<string, number>;

/** An item of its own, so that a visit never delays a move, and writes only one unit. */
export const presenceSlot = (gameId: string) =>
  plainSlot<Presence>({ pk: gameKey(gameId).pk, sk: 'presence' }, (presence) => ({
    [TABLE.ttlAttribute]: Math.ceil(Math.max(...Object.values(presence)) / 1000),
  }));
