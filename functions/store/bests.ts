import type { Best } from '../../shared/api/routes/social.ts';
import { playerPartition } from './players.ts';
import type { Range, Table } from './table.ts';
import { plainSlot } from './update.ts';

const PREFIX = 'best#';

export const bestKey = ({ kind, category }: Best) => `${kind}#${category}`;

export const bestSlot = (playerId: string, best: Best) =>
  plainSlot<Best>({ pk: playerPartition(playerId), sk: PREFIX + bestKey(best) });

/** In order of `bestKey`. `after` is such a key. */
export async function loadBests(table: Table, playerId: string, { after, limit }: Range = {}) {
  const range = { after: after && PREFIX + after, limit };
  const items = await table.query(playerPartition(playerId), PREFIX, range);
  return items.map(({ data }) => data as Best);
}
