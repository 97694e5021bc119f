import { hash } from 'node:crypto';
import { hasEmptySeat, presentPeople, seatsOf, waitingFor } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { LIST_INDEX, TURN_INDEX, type Index } from './definition.ts';
import type { StoredGame } from './stored-game.ts';
import type { Table } from './table.ts';

// For players with many games, this index lists each game under the player whose turn it is, so that
// a poll need not read them all. A row is written with its game, and sorts by the game's checksum.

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
