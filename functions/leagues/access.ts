import { belongsToLeague, isFull } from '../../shared/leagues/league.ts';
import { message } from '../../shared/messages/message.ts';
import type { Reader } from '../context.ts';
import { problem } from '../problem.ts';
import { ID_LENGTH, isSameSecret } from '../secrets.ts';
import { loadLeague, type StoredLeague } from '../store/leagues.ts';
import type { Table } from '../store/table.ts';

/** A league that the caller may not see gets the same answer as one that does not exist. */
export const noSuchLeague = () => problem('no-such-league', message('problems.league.unknown'));

export const isInvitation = ({ invite }: StoredLeague, secret: string | undefined) =>
  secret !== undefined && isSameSecret(secret, invite);

export function maySeeLeague(stored: StoredLeague, { playerId, link }: Reader): boolean {
  const { league, watch, isInviteBlind } = stored;
  if (belongsToLeague(league, playerId)) return true;
  if (isInvitation(stored, link)) return league.status === 'open' || !isInviteBlind;
  return !!link && !!watch && isSameSecret(link, watch);
}

/** Whether this secret would get a newcomer a place in a league. */
export async function isInvitationToLeague(table: Table, secret: string): Promise<boolean> {
  const stored = await loadLeague(table, secret.slice(0, ID_LENGTH));
  if (!stored || !isInvitation(stored, secret)) return false;
  return stored.league.status === 'open' && !isFull(stored.league);
}
