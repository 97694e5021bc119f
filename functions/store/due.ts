import { range } from '../../shared/engine/core/lists.ts';
import { DUE_INDEX } from './definition.ts';
import type { Key } from './item.ts';
import type { Table } from './table.ts';

/** An index partition takes 1,000 writes a second. This may be raised, but never lowered. */
const SHARDS = 4;

/** The attributes that put an item in the due index. With no time, it stays out. */
export function dueAttributes(id: string, time: number | null): Record<string, string> {
  if (time === null) return {};
  return {
    [DUE_INDEX.partitionKey]: `due#${id.charCodeAt(id.length - 1) % SHARDS}`,
    [DUE_INDEX.sortKey]: new Date(time).toISOString(),
  };
}

export function earliest(times: (number | null | undefined)[]): number | null {
  const given = times.filter((time) => typeof time === 'number');
  return given.length > 0 ? Math.min(...given) : null;
}

/** Every unfinished game is due before this, if only to be closed. */
export const END_OF_TIME = Date.parse('9999-01-01');

/** Oldest first. `limit` is for each shard. */
export async function listDue(
  table: Table,
  now: number,
  limit?: number,
): Promise<(Key & { dueAt: number })[]> {
  const before = new Date(now + 1).toISOString();
  const shards = await Promise.all(
    range(SHARDS).map((shard) => table.queryIndex(DUE_INDEX, `due#${shard}`, { before, limit })),
  );
  return shards
    .flat()
    .map(({ pk, sk, sortedBy }) => ({ pk, sk, dueAt: Date.parse(sortedBy) }))
    .sort((a, b) => a.dueAt - b.dueAt);
}
