import { presentEvents } from '../../shared/api/present.ts';
import type { QueryOf } from '../../shared/api/routes/index.ts';
import { presentPeople, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import type { Context, Reader } from '../context.ts';
import { describeError } from '../log.ts';
import { presenceSlot } from '../store/presence.ts';
import { loadReceivers } from '../store/receivers.ts';
import { unreadSlot } from '../store/unread-chat.ts';
import { load, update } from '../store/update.ts';
import { readGame, showGame } from './access.ts';

const PRESENT_FOR_MS = 40_000;
/** More than the page's longest pause between polls while its player is there. */
const RENEW_WITHIN_MS = 15_000;

/** All that a screen shows of a game, so that opening it or polling it is one request. */
export async function visitGame(
  context: Context,
  reader: Reader,
  id: string,
  query: QueryOf<'GET /games/{id}/visit'>,
) {
  const { game, viewer } = await readGame(context, reader, id, query.seat);
  const { playerId } = reader;
  const seatedId = viewer === null ? undefined : playerId;
  // The game is shown even if what goes beside it cannot be read.
  const skip = (error: unknown) =>
    void context.log({ level: 'warn', game: id, error: describeError(error) });
  const [present = [], unread, receivers, nextGameId] = await Promise.all([
    seatedId ? othersPresent(context, game, seatedId, query.here).catch(skip) : undefined,
    seatedId ? load(context.table, unreadSlot(seatedId, id)).catch(skip) : undefined,
    seatedId && query.player ? loadReceivers(context.table, seatedId).catch(skip) : undefined,
    playerId && query.next ? findNextGame(context, playerId, id).catch(skip) : undefined,
  ]);
  return {
    game: showGame(context, game, playerId, viewer),
    events: presentEvents(game, viewer).slice(query.after),
    present,
    unreadChat: unread?.numbers ?? [],
    getsNotices: receivers?.some(({ enabled }) => enabled),
    nextGameId,
  };
}

/**
 * The other seats whose players are at the game. Only a visit marks a player as present, and never
 * a move, so this cannot give a secret move away.
 */
async function othersPresent(context: Context, game: Game, playerId: string, isHere = false) {
  if (isOver(game) || presentPeople(game).every(({ id }) => id === playerId)) return [];
  const now = context.now();
  const own = seatsOf(game, playerId);
  // A time that is further ahead than any mark can be was left by a clock that has been set back.
  const msLeft = (until = 0) => (until > now + 2 * PRESENT_FOR_MS ? 0 : until - now);

  const presence = await update(context.table, presenceSlot(game.id), (stored) => {
    if (!isHere || own.every((seat) => msLeft(stored?.[seat]) > RENEW_WITHIN_MS)) return stored;
    return { ...stored, ...Object.fromEntries(own.map((seat) => [seat, now + PRESENT_FOR_MS])) };
  });
  return [...game.seats.keys()].filter(
    (seat) => !own.includes(seat) && msLeft(presence?.[seat]) > 0,
  );
}

/** Few visits ask for this, so a cold start leaves it out. */
const findNextGame = async (context: Context, playerId: string, afterId: string) =>
  (await import('./next-game.ts')).findNextGame(context, playerId, afterId);
