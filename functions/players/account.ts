import type { BodyOf } from '../../shared/api/routes/index.ts';
import { message } from '../../shared/messages/message.ts';
import type { Actor, Context } from '../context.ts';
import { problem } from '../problem.ts';
import { NAME_AFTER_DELETION, playerSlot, type StoredPlayer } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { update } from '../store/update.ts';
import { changePlayer } from './change.ts';
import { backFromHoliday, onHoliday } from './holiday.ts';
import { presentMe } from './present.ts';
import { startPropagating, markForPropagation } from './propagate-profile.ts';

// Changes to an account. All but its language must reach each of its games.

const RENAMES_A_DAY = 10;

/** Each rename rewrites every game that the player has ever played. */
const RENAMES: RateLimit = {
  name: 'rename',
  most: RENAMES_A_DAY,
  windowSeconds: 24 * 60 * 60,
  explanation: message('problems.limits.renames', { most: RENAMES_A_DAY }),
};

export async function changeProfile(context: Context, actor: Actor, change: BodyOf<'PATCH /me'>) {
  const { name, language } = change;
  if (typeof language === 'string') await checkLanguage(language);
  if (name && name !== actor.player.name) await countAgainst(context, RENAMES, actor.player.id);
  return changeEverywhere(context, actor, (stored) => {
    const isKept = language === undefined || language === (stored.language ?? null);
    const player = isKept ? stored : { ...stored, language: language ?? undefined };
    if (!name || name === player.name) return player;
    return markForPropagation({ ...player, name }, context.now(), 'all');
  });
}

async function checkLanguage(language: string) {
  const known = Object.keys((await import('../catalogues.prebuilt.ts')).default);
  if (known.includes(language)) return;
  throw problem(
    'bad-request',
    message('problems.technical.noSuchLanguage', { known: { or: known } }),
  );
}

export const startHoliday = (context: Context, actor: Actor, days: number) =>
  changeEverywhere(context, actor, (player) => onHoliday(player, days, context.now()));

export const endHoliday = (context: Context, actor: Actor) =>
  changeEverywhere(context, actor, (player) => backFromHoliday(player, context.now()));

async function changeEverywhere(
  context: Context,
  actor: Actor,
  change: (player: StoredPlayer) => StoredPlayer,
) {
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
