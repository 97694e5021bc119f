import type { Actor, Context } from '../context.ts';
import { act, tell, type Authority } from '../host/acts.ts';
import { leagueSlot, loadLeague, type StoredLeague } from '../store/leagues.ts';
import { update } from '../store/update.ts';
import { noSuchLeague } from './access.ts';
import { changeAsOrganiser } from './change.ts';

const withName = (stored: StoredLeague, name: string): StoredLeague =>
  stored.league.name === name ? stored : { ...stored, league: { ...stored.league, name } };

export const renameLeague = (context: Context, actor: Actor, id: string, name: string) =>
  changeAsOrganiser(context, actor, id, (stored) => withName(stored, name));

/** It is logged as an act on the organiser, whose words the name was. */
export const renameLeagueAsHost = (context: Context, by: Authority, id: string, name: string) =>
  act(context, by, {
    type: 'rename-league',
    async check() {
      const { league } = (await loadLeague(context.table, id)) ?? {};
      if (!league) throw noSuchLeague();
      return league.name === name ? null : { playerIds: [league.organiser.id] };
    },
    async carryOut(entry) {
      let oldName: string | undefined;
      await update(context.table, leagueSlot(id), (stored) => {
        if (stored && stored.league.name !== name) oldName = stored.league.name;
        return stored && withName(stored, name);
      });
      await tell(context, entry, { oldName, newName: name });
    },
  });
