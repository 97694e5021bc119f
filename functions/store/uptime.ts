import { isAhead, MINUTE, type Period } from '../../shared/engine/clocks/time.ts';
import type { Table } from './table.ts';
import { load, plainSlot } from './update.ts';

/**
 * The worker's heartbeat. A gap in it is an outage, whatever the cause: AWS, a laptop's lid, or
 * the time between a backup and its restore. So a restore must put back the backup's own beat.
 */
export interface Uptime {
  beatAt: number;
  /** The latest ones, oldest first. */
  outages: Period[];
  /** Outages up to this time have been made up in every game. */
  madeUpUntil: number;
}

const BEAT_EVERY = MINUTE / 2;
/** On AWS the worker runs once a minute, and one late run is no outage. */
export const LONGEST_GAP = 3 * MINUTE;
const OUTAGES_KEPT = 20;

export const uptimeSlot = plainSlot<Uptime>({ pk: 'server', sk: 'uptime' });

export function withBeat(uptime: Uptime | undefined, now: number): Uptime {
  if (!uptime) return { beatAt: now, outages: [], madeUpUntil: now };
  const wasAhead = isAhead(Math.max(uptime.beatAt, uptime.madeUpUntil), now);
  if (!wasAhead && now - uptime.beatAt < BEAT_EVERY) return uptime;
  const gap = now - uptime.beatAt > LONGEST_GAP ? [{ from: uptime.beatAt, until: now }] : [];
  const outages = [...uptime.outages, ...gap].slice(-OUTAGES_KEPT);
  return wasAhead ? putBack(outages, now) : { ...uptime, beatAt: now, outages };
}

/**
 * The clock has been put back, so what lies in its future has not happened. That is noted as an
 * outage of no length, which makes the worker go over everything that holds a time.
 */
function putBack(noted: Period[], now: number): Uptime {
  const past = noted
    .filter(({ from }) => from < now)
    .map(({ from, until }) => ({ from, until: Math.min(until, now) }));
  const outages = [...past, { from: now, until: now }].slice(-OUTAGES_KEPT);
  return { beatAt: now, outages, madeUpUntil: 0 };
}

/** Includes the outage that has just ended, which the worker has yet to notice. */
export const readOutages = async (table: Table, now: number) =>
  withBeat(await load(table, uptimeSlot), now).outages;
