import type { Profile } from '../../shared/api/routes/profiles.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Context } from '../context.ts';
import { loadSignUpRule } from '../host/sign-up-rule.ts';
import { problem } from '../problem.ts';
import { readRatings } from '../ratings/read.ts';
import { hasBlocked } from '../store/opponents.ts';
import { loadPlayer, personOf } from '../store/players.ts';
import { requireNotBlocked } from './blocks.ts';
import { presentToOthers } from './present.ts';
import { freshlyEnded, readRecordAgainst } from './standings.ts';
import { readStats } from './stats.ts';

export async function readProfile(
  context: Context,
  readerId: string,
  id: string,
): Promise<Profile> {
  const player = await requirePlayer(context, id);
  await requireNotBlocked(context.table, readerId, player);
  const ended = await freshlyEnded(context, id);
  const [ratings, stats, yourRecord, blocked] = await Promise.all([
    readRatings(context, id, ended),
    readStats(context, id, ended),
    id === readerId ? null : readRecordAgainst(context, readerId, personOf(player)),
    hasBlocked(context.table, readerId, id),
  ]);
  const url = `${context.origin}/players/${id}`;
  return { ...presentToOthers(player), url, blocked, ratings, stats: { ...stats, yourRecord } };
}

/** What anyone who has the player's id may see. */
export async function readCard(context: Context, id: string) {
  const player = await requirePlayer(context, id);
  const { rule } = await loadSignUpRule(context);
  return { ...presentToOthers(player), friendsOnly: rule.needs !== 'nothing' };
}

async function requirePlayer({ table }: Context, id: string) {
  const player = await loadPlayer(table, id);
  if (player) return player;
  throw problem('no-such-player', message('problems.opponent.gone', { id: quote(id) }));
}
