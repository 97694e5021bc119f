import type { Game } from '../../shared/engine/core/game.ts';
import type { PendingNotice } from '../notify/notice.ts';
import type { Receipt } from '../receipts.ts';

export interface GameReceipt extends Receipt {
  /** The write added the steps from the first index up to but not including the second. */
  steps: [number, number];
}

/** A game, and what the server keeps beside it. */
export interface StoredGame {
  game: Game;
  /** A hash of the request that created it. */
  creation: string;
  receipts: GameReceipt[];
  /** The last write by any of its players, secret or not. Never sent. */
  touchedAt: number;
  /** Set after an outage, so that an invitation's life is counted from then. */
  waitingSince?: number;
  /** How much of the time that its league's organiser has given is on its clocks. */
  givenMs?: number;
  notices?: PendingNotice[];
  /** It has ended, and is in its players' history. */
  archived?: boolean;
}
