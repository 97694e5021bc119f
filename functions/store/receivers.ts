import type { NoticeType } from '../../shared/api/notice-types.ts';
import type { Receiver } from '../../shared/api/routes/notices.ts';
import type { Message } from '../../shared/messages/message.ts';
import type { Receipt } from '../receipts.ts';
import { playerPartition } from './players.ts';
import type { Table } from './table.ts';
import { load, plainSlot } from './update.ts';

/** Where a receiver is, and what it takes to write to it. All of it is secret. */
export type Target = { url: string } & (
  | { type: 'push'; keys: { p256dh: string; auth: string } }
  | { type: 'webhook'; secret: string }
  | { type: Exclude<Receiver['type'], 'push' | 'webhook'> }
);

/** An unbroken run of failed deliveries. */
interface Failure {
  since: number;
  lastAt: number;
  count: number;
  detail: string;
  /** What `detail` says, for other languages. An older version stored none. */
  message?: Message;
  /** The receiver asked to be sent nothing for this long after `lastAt`. */
  pauseMs?: number;
}

export interface StoredReceiver {
  id: string;
  name: string;
  target: Target;
  createdAt: number;
  enabled: boolean;
  /** The notices that it does not get. So a type that a later version adds reaches everyone. */
  muted?: NoticeType[];
  failure: Failure | null;
}

export interface StoredTest extends Pick<Failure, 'detail' | 'message'> {
  id: string;
  delivered: boolean;
}

interface ReceiversReceipt extends Receipt {
  test?: StoredTest;
}

/** Kept apart from the player's item, since every request reads that and pays by its size. */
export interface StoredReceivers {
  /** Oldest first. */
  receivers: StoredReceiver[];
  receipts: ReceiversReceipt[];
}

/** A player's own receivers, or the one that is the chat of a league which they organise. */
export const receiversSlot = (playerId: string, leagueId?: string) =>
  plainSlot<StoredReceivers>({
    pk: playerPartition(playerId),
    sk: leagueId ? `receivers#${leagueId}` : 'receivers',
  });

export const loadReceivers = async (table: Table, playerId: string, leagueId?: string) =>
  (await load(table, receiversSlot(playerId, leagueId)))?.receivers ?? [];
