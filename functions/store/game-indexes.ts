import { hash } from 'node:crypto';
import {
  creatorOf,
  hasEmptySeat,
  presentPeople,
  seatsOf,
  waitingFor,
  type Game,
} from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { LIST_INDEX, TURN_INDEX, type Index } from './definition.ts';
import type { Key } from './item.ts';
import type { StoredGame } from './stored-game.ts';
import type { Table } from './table.ts';

// The two ways in which a game is listed: in the lobby, and under the player whose turn it is.

const LOBBY = 'lobby';

/** Enough for ten players with 200 open games each. It costs about 25 read units. */
const MOST_ROWS = 2000;

export interface LobbyRow {
  key: Key;
  /** Missing in a row that an earlier version wrote. */
  creatorId: string | undefined;
}

/** The attributes that list a game which anyone may join. */
export function lobbyAttributes(game: Game): Record<string, string> {
  if (!hasEmptySeat(game, 'anyone')) return {};
  const createdAt = new Date(game.createdAt).toISOString();
  return {
    [LIST_INDEX.partitionKey]: LOBBY,
    [LIST_INDEX.sortKey]: `${createdAt}#${creatorOf(game)?.id ?? ''}`,
  };
}

/** Newest first. */
export async function listLobbyRows(table: Table): Promise<LobbyRow[]> {
  const rows = await table.queryIndex(LIST_INDEX, LOBBY, { descending: true, limit: MOST_ROWS });
  return rows.map(({ pk, sk, sortedBy }) => ({
    key: { pk, sk },
    creatorId: sortedBy.split('#')[1],
  }));
}

// The turn index saves a player with many games from reading them all at each poll. A row is written
// with its game, and sorts by the game's checksum.

/** Games that have ended and are not yet archived, whoever played them. */
const ENDED = 'ended';
/** Games that await more people than they have index keys for. */
const MANY = 'turn#many';

const turnOf = (playerId: string) => `turn#${playerId}`;

export const checksumOf = (bytes: Uint8Array) => hash('sha256', bytes, 'base64url').slice(0, 11);

/** The attributes that put a game in the turn index, given the bytes that it is stored as. */
export function turnAttributes(stored: StoredGame, bytes: Uint8Array): Record<string, string> {
  const { game, archived } = stored;
  if (!game.indexed || archived) return {};
  const row = ({ partitionKey, sortKey }: Index, partition: string) => ({
    [partitionKey]: partition,
    [sortKey]: checksumOf(bytes),
  });
  if (isOver(game)) return row(TURN_INDEX, ENDED);

  const awaited = waitingFor(game);
  const [first, second, third] = presentPeople(game).filter(({ id }) =>
    seatsOf(game, id).some((seat) => awaited.includes(seat)),
  );
  if (!first) return {};
  if (!second) return row(TURN_INDEX, turnOf(first.id));
  // The second person borrows the list index, unless the lobby is using it.
  if (third || hasEmptySeat(game, 'anyone')) return row(TURN_INDEX, MANY);
  return { ...row(TURN_INDEX, turnOf(first.id)), ...row(LIST_INDEX, turnOf(second.id)) };
}

/** Checksums by the games' partition keys. Other players' games may be among them. */
export async function listIndexed(table: Table, playerId: string, which: 'awaiting' | 'ended') {
  const queries =
    which === 'ended'
      ? [table.queryIndex(TURN_INDEX, ENDED)]
      : [
          table.queryIndex(TURN_INDEX, turnOf(playerId)),
          table.queryIndex(LIST_INDEX, turnOf(playerId)),
          table.queryIndex(TURN_INDEX, MANY),
        ];
  const rows = (await Promise.all(queries)).flat();
  return new Map(rows.map(({ pk, sortedBy }) => [pk, sortedBy]));
}
