import { gooseFromId } from '../../shared/goose.ts';
import type { Me, Player } from '../../shared/api/routes/players.ts';
import type { Token } from '../../shared/api/routes/tokens.ts';
import type { StoredPlayer, StoredToken } from '../store/players.ts';
import { currentHoliday, holidayDaysLeft } from './holiday.ts';
import { scopesOf } from './tokens.ts';

export const presentPlayer = (player: StoredPlayer): Player => ({
  id: player.id,
  name: player.name,
  language: player.language,
  goose: player.goose,
  host: player.host,
  suspended: presentSuspension(player),
  hostActedAt: player.hostActedAt ? new Date(player.hostActedAt).toISOString() : undefined,
});

export const presentSuspension = ({ suspended }: StoredPlayer) =>
  suspended && { since: new Date(suspended.since).toISOString(), reason: suspended.reason };

/** What other players see of them. */
export const presentToOthers = ({ id, name, bot = false, goose }: StoredPlayer) => ({
  id,
  name,
  bot,
  goose: goose ?? gooseFromId(id),
});

export function presentMe(player: StoredPlayer, now: number): Me {
  const holiday = currentHoliday(player, now);
  return {
    ...presentPlayer(player),
    ...presentToOthers(player),
    listed: player.listed ?? false,
    holiday: {
      until: holiday ? new Date(holiday.until).toISOString() : null,
      daysLeft: holidayDaysLeft(player, now),
    },
  };
}

export function presentToken(token: StoredToken, inUse: string): Token {
  const { id, name, type } = token;
  const createdAt = new Date(token.createdAt).toISOString();
  return { id, name, type, scopes: [...scopesOf(token)], createdAt, current: id === inUse };
}
