import { unmarshall } from '@aws-sdk/util-dynamodb';
import * as z from 'zod';
import { DUE_INDEX } from '../../../functions/store/definition.ts';
import type { Key } from '../../../functions/store/item.ts';
import { plainSlot } from '../../../functions/store/update.ts';
import { uptimeSlot, type Uptime } from '../../../functions/store/uptime.ts';
import { digestOf } from '../backup/format.ts';
import { readBackup } from '../backup/read.ts';
import type { Progress } from '../progress.ts';
import { isGame, keyOf, type RawItem } from '../raw-table.ts';

export const nameOf = ({ pk, sk }: Key) => JSON.stringify([pk, sk]);

const isUptime = (key: Key) => nameOf(key) === nameOf(uptimeSlot.key);

/** The heartbeat and the marker are not copied as they are, nor compared. */
export const isCopied = (key: Key) => !isUptime(key) && !isMarker(key);

/**
 * Items are restored in rounds, since a running worker processes each as soon as it is due. Players
 * and links come first, then games, and then work that reads games, such as a rename.
 */
export function roundOf(item: RawItem): number {
  if (!item[DUE_INDEX.partitionKey]) return 0;
  return isGame(item) ? 1 : 2;
}

export const ROUNDS = 3;

export type Contents = Awaited<ReturnType<typeof checkBackup>>;

/** Reads a backup to its end, and keeps only a digest of each item. */
export async function checkBackup(file: string, progress: Progress) {
  const digests = new Map<string, string>();
  let about = { id: '', createdAt: '', url: '' };
  let uptime: Uptime | undefined;
  const items = readBackup(file, (found) => (about = found));
  for await (const item of progress('Checking the file', items)) {
    const key = keyOf(item);
    if (isCopied(key)) digests.set(nameOf(key), digestOf(item));
    if (isUptime(key)) uptime = uptimeIn(item);
  }
  const savedAt = Date.parse(about.createdAt);
  // A server whose worker never ran has no heartbeat, and one that cannot be read is as good as none.
  uptime ??= { beatAt: savedAt, outages: [], madeUpUntil: savedAt };
  return { ...about, file, digests, uptime };
}

/** Fields that this does not name are kept. */
const storedUptime = z.looseObject({
  beatAt: z.number(),
  outages: z.array(z.looseObject({ from: z.number(), until: z.number() })),
  madeUpUntil: z.number(),
});

const uptimeIn = (item: RawItem) => storedUptime.safeParse(unmarshall(item).data).data;

/** This item exists while a restore is under way, so that a second try can recognise its work. */
export const markerSlot = plainSlot<{ backupId: string }>({ pk: 'server', sk: 'restore' });

export const isMarker = ({ pk, sk }: Key) => pk === markerSlot.key.pk && sk === markerSlot.key.sk;
