import type { BodyOf } from '../../shared/api/routes/index.ts';
import { isSameProfile } from '../../shared/engine/core/game.ts';
import { haveSameLooks, looksOf } from '../../shared/goose.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Actor, Context } from '../context.ts';
import { problem } from '../problem.ts';
import { NAME_AFTER_DELETION, personOf, playerSlot, type StoredPlayer } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { update } from '../store/update.ts';
import { updateListing } from './bots.ts';
import { changePlayer } from './change.ts';
import { backFromHoliday, onHoliday } from './holiday.ts';
import { presentMe } from './present.ts';
import { startPropagating, markForPropagation } from './propagate-profile.ts';

// Changes to an account. All but its language and its listing must reach each of its games.

const RENAMES_A_DAY = 10;

/** Each rename rewrites every game that the player has ever played. */
const RENAMES: RateLimit = {
  name: 'rename',
  most: RENAMES_A_DAY,
  windowSeconds: 24 * 60 * 60,
  explanation: message('problems.limits.renames', { most: RENAMES_A_DAY }),
};

/** So does each new goose, and each change of `bot`. */
const CHANGES_OF_LOOKS: RateLimit = {
  name: 'looks',
  most: LIMITS.changesOfLooksADay,
  windowSeconds: 24 * 60 * 60,
  explanation: message('problems.limits.looks', { most: LIMITS.changesOfLooksADay }),
};

export async function changeProfile(context: Context, actor: Actor, change: BodyOf<'PATCH /me'>) {
  const { language, ...seenByOthers } = change;
  const { name, listed, bot, goose } = seenByOthers;
  if (actor.player.suspended && Object.keys(seenByOthers).length > 0) {
    throw problem('suspended', message('problems.account.suspended'));
  }
  if (typeof language === 'string') await checkLanguage(language);
  const withChange = (player: StoredPlayer): StoredPlayer => ({
    ...player,
    name: name ?? player.name,
    language: changed(player.language, language),
    listed: changed(player.listed, listed),
    bot: changed(player.bot, bot),
    goose: changed(player.goose, goose),
  });

  const [before, after] = [actor.player, withChange(actor.player)];
  if (after.name !== before.name) await countAgainst(context, RENAMES, before.id);
  if (!haveSameLooks(looksOf(after), looksOf(before))) {
    await countAgainst(context, CHANGES_OF_LOOKS, before.id);
  }
  const me = await changeEverywhere(context, actor, (stored) => {
    const player = withChange(stored);
    const isSame = isSameProfile(personOf(player), personOf(stored));
    return isSame ? player : markForPropagation(player, context.now(), 'all');
  });
  if (bot !== undefined) await updateListing(context, me);
  return me;
}

/** A field that a request leaves out is kept, and null clears it. */
const changed = <T>(old: T | undefined, given: T | null | undefined) =>
  given === null ? undefined : (given ?? old);

async function checkLanguage(language: string) {
  const known = Object.keys((await import('../catalogues.prebuilt.ts')).default);
  if (known.includes(language)) return;
  throw problem(
    'bad-request',
    message('problems.technical.noSuchLanguage', { known: { or: known } }),
  );
}

export const startHoliday = (context: Context, actor: Actor, days: number) =>
  changeHolidays(context, actor, (player) => onHoliday(player, days, context.now()));

export const endHoliday = (context: Context, actor: Actor) =>
  changeHolidays(context, actor, (player) => backFromHoliday(player, context.now()));

type Change = (player: StoredPlayer) => StoredPlayer;

const changeHolidays = (context: Context, actor: Actor, change: Change) =>
  changeEverywhere(context, actor, (stored) => {
    const player = change(stored);
    return player === stored ? stored : markForPropagation(player, context.now(), 'unfinished');
  });

async function changeEverywhere(context: Context, actor: Actor, change: Change) {
  const player = await changePlayer(context, actor, change);
  if (player.spreading) await startPropagating(context, player);
  return presentMe(player, context.now());
}

/**
 * Locks the player out at once and resigns their games. The worker then takes their name and their
 * chat out of every game, which their opponents keep, and deletes the rest. False if there is no
 * such player.
 */
export async function deletePlayer(context: Context, id: string): Promise<boolean> {
  const player = await update(context.table, playerSlot(id), (stored) => {
    if (!stored || stored.deleted) return stored;
    const { secret, createdAt } = stored;
    const remains = { id, secret, createdAt, tokens: [], signInHash: null, receipts: [] };
    return markForPropagation(
      { ...remains, name: NAME_AFTER_DELETION, deleted: true },
      context.now(),
      'all',
    );
  });
  if (player) await startPropagating(context, player);
  return player !== undefined;
}
