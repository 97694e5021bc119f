import type { Stats } from '../../shared/api/routes/profiles.ts';
import { playerPartition } from './players.ts';
import { plainSlot } from './update.ts';

export interface StoredTrend {
  kind: string;
  category: string;
  measure: string;
  /** Oldest first. */
  weeks: { start: string; games: number; total: number }[];
}

/** The sums behind a player's profile. */
export interface StoredStats {
  results: Stats['results'];
  trends: StoredTrend[];
  /** Counted games that may still be linked, so that archiving one again does not count it twice. */
  counted: string[];
  /** The latest voided games, so that none is taken out twice. */
  voided?: string[];
  /** When the last game ended that was counted from its summary, and so is in no trend. */
  trendsAfter?: string;
}

export const statsSlot = (playerId: string) =>
  plainSlot<StoredStats>({ pk: playerPartition(playerId), sk: 'stats' });
