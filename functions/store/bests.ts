import type { Best } from '../../shared/api/routes/social.ts';
import { playerPartition } from './players.ts';
import type { Table } from './table.ts';
import { plainSlot } from './update.ts';

const PREFIX = 'best#';

export const bestSlot = (playerId: string, { kind, category }: Best) =>
  plainSlot<Best>({ pk: playerPartition(playerId), sk: `${PREFIX}${kind}#${category}` });

export const loadBests = async (table: Table, playerId: string) =>
  (await table.query(playerPartition(playerId), PREFIX)).map(({ data }) => data as Best);
