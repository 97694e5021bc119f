import { rematchSeats, whyNoRematch } from '../../shared/api/seats.ts';
import { peopleIn, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import type { Seat } from '../../shared/engine/core/rules.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { message } from '../../shared/messages/message.ts';
import { orThrow, problem } from '../problem.ts';
import { newId } from '../secrets.ts';
import { newMoveContext, type Actor, type Context } from '../context.ts';
import { loadGame } from '../store/games.ts';
import { newLinkSecret, noSuchGame, readOwnGame } from './access.ts';
import { changeFromSeat, type GameTarget } from './change.ts';
import { storeIfAbsent } from './create.ts';
import { holdersFor } from './opponents.ts';
import { requireRoomForGame } from './own-games.ts';
import { joinGame } from './seats.ts';

/**
 * Writes the new game's id on the old game, creates that game if it is absent, and takes a seat in
 * it. Whoever asks next completes what is missing, so any number of clicks make one game.
 */
export async function rematch(context: Context, actor: Actor, target: GameTarget) {
  const { player } = actor;
  const build = async (old: Game, seat: Seat, id: string) => {
    requireChallengeable(old, player.id);
    const { rules, options, clock, rated } = old;
    const { opponents, seatName } = rematchSeats(old, seat, player.id);
    const holders = await holdersFor(context, player, opponents, seatName);
    const request = { id, options, clock, rated, holders, invite: newLinkSecret(id) };
    return orThrow(createGame(rules, request, newMoveContext(context)));
  };

  let built: Game | undefined;
  const { game: shown } = await changeFromSeat(context, actor, target, async (old, seat) => {
    const refusal = whyNoRematch(old);
    if (refusal) return refusal;
    if (old.rematchId && !(await fellThrough(context, old.rematchId))) return old;
    // Built first, so that a rematch that would be refused leaves no mark on the old game.
    built = await build(old, seat, newId());
    await requireRoomForGame(context, player.id);
    return { ...old, rematchId: built.id };
  });
  const { rematchId: id, you: seat } = shown;
  if (id === undefined || seat === null) throw noSuchGame();
  await storeIfAbsent(context, actor, id, async () =>
    built?.id === id ? built : build(await readOwnGame(context, player.id, shown.id), seat, id),
  );
  return joinGame(context, actor, { id });
}

async function fellThrough({ table }: Context, id: string): Promise<boolean> {
  return (await loadGame(table, id))?.game.status === 'cancelled';
}

function requireChallengeable(old: Game, playerId: string): void {
  const others = peopleIn(old).filter(({ id }) => id !== playerId);
  if (others.some(({ deleted }) => deleted)) {
    throw problem('bad-opponents', message('problems.rematch.playerDeleted'));
  }
  // A challenge is to one seat.
  if (others.some(({ id }) => seatsOf(old, id).length > 1)) {
    throw problem('bad-opponents', message('problems.rematch.severalSeats'));
  }
}
