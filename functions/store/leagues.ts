import { DAY } from '../../shared/engine/clocks/time.ts';
import { at } from '../../shared/engine/core/lists.ts';
import type { Fixture, League } from '../../shared/leagues/league.ts';
import { lapseTime } from '../../shared/leagues/schedule.ts';
import type { Receipt } from '../receipts.ts';
import { derivedId, isId } from '../secrets.ts';
import { dueAttributes, earliest } from './due.ts';
import { compress, decompress, Unreadable, type Item } from './item.ts';
import { newsTime, type Told } from './league-news.ts';
import type { Table } from './table.ts';
import { load, type Slot } from './update.ts';

/** A league, and what the server keeps beside it. */
export interface StoredLeague {
  league: League;
  /** Never sent. The ids of its games and of its next season are derived from it. */
  secret: string;
  invite: string;
  watch?: string;
  /** The invitation no longer lets its holders watch, since watching was once turned off. */
  isInviteBlind?: true;
  /** Players who were removed before the start, and whom this invitation does not let back in. */
  barred?: string[];
  /** A hash of the request that created it. */
  creation: string;
  receipts: Receipt[];
  /** The fixtures whose games have yet to be made or changed, and when that was last taken up. */
  unsettled?: { fixtures: number[]; since: number };
  /** When all of its open games were last compared with it. */
  checkedAt: number;
  told?: Told;
}

/** A request settles the games that it has unsettled. The worker does if the request has died. */
const SETTLING_MS = 30_000;

export const leagueSlot = (id: string): Slot<StoredLeague> => ({
  key: { pk: `league#${id}`, sk: 'league' },
  read: unpackLeague,
  write: (stored) => ({ packed: compress(stored), ...dueAttributes(id, leagueDueTime(stored)) }),
});

export const loadLeague = async (table: Table, id: string) =>
  isId(id) ? load(table, leagueSlot(id)) : undefined;

export function unpackLeague(item: Item): StoredLeague {
  try {
    return decompress(item.packed as Uint8Array) as StoredLeague;
  } catch (cause) {
    throw new Unreadable(`${item.pk} is damaged.`, { cause });
  }
}

export const checkTime = ({ league, checkedAt }: StoredLeague) =>
  league.status === 'running' ? checkedAt + DAY : null;

/** When the worker next has something to do for this league, if ever. */
function leagueDueTime(stored: StoredLeague): number | null {
  const { league, unsettled } = stored;
  return earliest([
    lapseTime(league),
    checkTime(stored),
    unsettled ? unsettled.since + SETTLING_MS : newsTime(league, stored.told),
  ]);
}

/** Always the same for one pairing, so that making a game twice makes it once. */
export function gameIdOf({ secret, league }: StoredLeague, { round, players, attempt }: Fixture) {
  const [first, second] = players.map((seed) => at(league.members, seed).id);
  return derivedId(secret, `game ${round} ${first} ${second} ${attempt}`);
}

/** The index of the fixture that this game is for, or -1. */
export const fixtureOfGame = (stored: StoredLeague, gameId: string) =>
  stored.league.fixtures.findIndex((fixture) => gameIdOf(stored, fixture) === gameId);
