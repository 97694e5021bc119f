import { setTimeout as sleep } from 'node:timers/promises';
import type { Item, Key } from './item.ts';
import { Unavailable, type Table } from './table.ts';

/** One item's place in the table, and how its value is stored there. */
export interface Slot<T> {
  key: Key;
  read(item: Item): T | Promise<T>;
  write(value: T): Record<string, unknown>;
  /** If a value is empty, its item is deleted. */
  isEmpty?(value: T): boolean;
}

/** Each conflict means that another write succeeded, so this many writers can share one item. */
const MAX_CONFLICTS = 30;
const MAX_PAUSE_MS = 100;

export async function load<T>(table: Table, slot: Slot<T>): Promise<T | undefined> {
  const item = await table.get(slot.key);
  return item && slot.read(item);
}

/**
 * Reads, changes, and writes on condition that nobody else wrote in between; if somebody did, it
 * starts again. `change` returns its argument to write nothing, or throws to refuse.
 *
 * A write can be made although its call failed, so `change` may be handed its own earlier result.
 * It must then recognise it (see receipts.ts) or be harmless to repeat.
 */
export async function update<T, Result extends T | undefined>(
  table: Table,
  slot: Slot<T>,
  change: (current: T | undefined) => Result | Promise<Result>,
): Promise<Result> {
  let hasFailed = false;
  for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
    const item = await table.get(slot.key);
    const current = item && (await slot.read(item));
    const next = await change(current);
    if (next === current || next === undefined) return next;
    try {
      const revision = item ? Number(item.revision ?? 0) : null;
      const written = slot.isEmpty?.(next)
        ? table.deleteIfAt(revision, slot.key)
        : table.putIfAt(revision, { ...slot.write(next), ...slot.key });
      if (await written) return next;
    } catch (error) {
      if (hasFailed || !(error instanceof Unavailable)) throw error;
      hasFailed = true;
    }
    await sleep(Math.random() * Math.min(5 * 2 ** conflicts, MAX_PAUSE_MS));
  }
  throw new Unavailable('Too many writes at once to one item.');
}

/** A slot whose value is plain attributes, under `data`, beside those that indexes and TTL read. */
export function plainSlot<T>(key: Key, beside?: (value: T) => Record<string, unknown>): Slot<T> {
  return {
    key,
    read: (item) => item.data as T,
    write: (value) => ({ data: value, ...beside?.(value) }),
  };
}
