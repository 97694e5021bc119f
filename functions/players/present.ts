import type { Me, Player } from '../../shared/api/routes/players.ts';
import type { Token } from '../../shared/api/routes/tokens.ts';
import type { StoredPlayer, StoredToken } from '../store/players.ts';
import { currentHoliday, holidayDaysLeft } from './holiday.ts';

export const presentPlayer = ({ id, name, language }: StoredPlayer): Player => ({
  id,
  name,
  language,
});

export function presentMe(player: StoredPlayer, now: number): Me {
  const holiday = currentHoliday(player, now);
  return {
    ...presentPlayer(player),
    holiday: {
      until: holiday ? new Date(holiday.until).toISOString() : null,
      daysLeft: holidayDaysLeft(player, now),
    },
  };
}

export function presentToken({ id, name, type, createdAt }: StoredToken, inUse: string): Token {
  return { id, name, type, createdAt: new Date(createdAt).toISOString(), current: id === inUse };
}
