import { isSameProfile, type Person } from '../../shared/engine/core/game.ts';
import type { Context } from '../context.ts';
import { describeError } from '../log.ts';
import { erasePossessions, NAME_AFTER_DELETION, personOf, playerSlot } from '../store/players.ts';
import { load } from '../store/update.ts';
import { copyToGame } from './profile-copies.ts';

type Copy = (person: Person) => Promise<unknown>;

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
  const latest = personOf(player);
  if (!isSameProfile(latest, copied) || latest.suspended !== copied.suspended) {
    await copyAndRecheck(context, latest, copy);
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
