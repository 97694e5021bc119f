import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../settings.ts';

/** The rest of the cap is left for other players' moves. */
const SHARE_OF_CAP = 0.85;
const AT_ONCE = 8;
/** An item's keys and index attributes. */
const BYTES_BESIDE_A_GAME = 300;

/** In write units of the table. Each index has half of the table's cap. */
export const COST = {
  /** The cap on reads is higher than that on writes. */
  read: 1,
  /** Its row in each index is deleted and written anew. */
  change: 4,
  /** The game and a link for each player. */
  newGame: ({ packed }: Record<string, unknown>) =>
    Math.ceil(((packed as Uint8Array).length + BYTES_BESIDE_A_GAME) / 1024) + 2,
};

/**
 * Spreads many writes over time, so that they stay within the table's cap, and stops them before the
 * Lambda's time is up. A local server has neither limit.
 */
export class Pace {
  private readonly msAUnit: number;
  private readonly stopAt: number;
  private freeAt = 0;

  constructor({ writeUnitsPerSecond: cap }: Settings, ms: number) {
    this.msAUnit = cap ? 1000 / (cap * SHARE_OF_CAP) : 0;
    this.stopAt = cap ? performance.now() + ms : Infinity;
  }

  get isOutOfTime(): boolean {
    return Math.max(this.freeAt, performance.now()) > this.stopAt;
  }

  /** Resolves when these units may be used. */
  async spend(units: number): Promise<void> {
    const now = performance.now();
    const wait = Math.max(0, this.freeAt - now);
    this.freeAt = now + wait + units * this.msAUnit;
    if (wait > 0) await sleep(wait);
  }

  /** Works on a few items at a time, until all are done, time is up or one fails. */
  async each<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
    const queue = [...items];
    const failures: unknown[] = [];
    const workOn = async () => {
      while (queue.length > 0 && failures.length === 0 && !this.isOutOfTime) {
        await work(queue.shift() as T).catch((error: unknown) => failures.push(error));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, workOn));
    if (failures.length > 0) throw failures[0];
  }
}
