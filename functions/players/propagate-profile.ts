import type { Person } from '../../shared/engine/core/game.ts';
import { describeError } from '../log.ts';
import { newId } from '../secrets.ts';
import type { Context } from '../context.ts';
import { linkedGameIds } from '../store/game-links.ts';
import {
  erasePossessions,
  NAME_AFTER_DELETION,
  personOf,
  playerSlot,
  type StoredPlayer,
} from '../store/players.ts';
import { load } from '../store/update.ts';
import { copyToGame } from './profile-copies.ts';

const GAMES_AT_ONCE = 20;

type Copy = (person: Person) => Promise<unknown>;

/** Marks the player as due for the worker, in the same write as the change itself. */
export function markForPropagation(player: StoredPlayer, now: number, reach: 'unfinished' | 'all') {
  const toHistory = reach === 'all' || (player.spreading?.toHistory ?? false);
  return { ...player, spreading: { id: newId(), since: now, toHistory } };
}

/** Updates the first games within the request, so that the player sees the change at once. */
export async function startPropagating(context: Context, player: StoredPlayer): Promise<void> {
  try {
    const ids = await linkedGameIds(context.table, player.id);
    await propagateToGames(context, personOf(player), ids.slice(0, GAMES_AT_ONCE));
  } catch (error) {
    // The change itself is saved, and the worker goes over every game anyway.
    context.log({ level: 'warn', error: describeError(error) });
  }
}

export async function propagateToGames(context: Context, person: Person, gameIds: string[]) {
  for (let start = 0; start < gameIds.length; start += GAMES_AT_ONCE) {
    const batch = gameIds.slice(start, start + GAMES_AT_ONCE);
    await copyAndRecheck(context, person, (latest) =>
      Promise.all(batch.map((id) => copyToGame(context, latest, id))),
    );
  }
}

export async function copyAndRecheck(context: Context, person: Person, copy: Copy) {
  await copy(person);
  await recheck(context, person, copy);
}

/**
 * Call this after writing a copy of a profile. A rename or a deletion at the same time may have
 * missed the copy, so this reads the player again, and repeats `copy` if they have changed.
 */
export async function recheck(context: Context, copied: Person, copy: Copy): Promise<void> {
  const { id } = copied;
  const player = await load(context.table, playerSlot(id));
  if (!player) {
    await copy({ id, name: NAME_AFTER_DELETION, deleted: true });
    return erasePossessions(context.table, id);
  }
  if (player.name !== copied.name || player.deleted !== copied.deleted) {
    await copyAndRecheck(context, personOf(player), copy);
  }
}

/** Call this after a request has put these people's names, or their chat, in a game. */
export async function recheckInGame(context: Context, people: Person[], gameId: string) {
  const copy: Copy = (latest) => copyToGame(context, latest, gameId);
  try {
    await Promise.all(people.map((person) => recheck(context, person, copy)));
  } catch (error) {
    // The request's own change is saved, so it must not be told that it failed.
    context.log({ level: 'warn', error: describeError(error) });
  }
}
