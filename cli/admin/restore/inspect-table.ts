import { TABLE } from '../../../functions/store/definition.ts';
import type { Key } from '../../../functions/store/item.ts';
import { digestOf } from '../backup/format.ts';
import { isPlayer, keyOf, type RawItem } from '../raw-table.ts';
import type { Job } from '../target.ts';
import { isCopied, isMarker, nameOf, type Contents } from './contents.ts';

/** How a table differs from a backup. */
export interface TableContents {
  /** The names of the items that are as the backup has them. */
  same: Set<string>;
  /** Players' and games' items that the backup lacks, or has in another state. */
  newer: Key[];
  /** The server's own items, such as its push keys, which the backup has in another state. */
  outdated: Key[];
  players: number;
  /** An earlier restore of this very backup did not finish. */
  isHalfDone: boolean;
}

const isServersOwn = (item: RawItem) => keyOf(item).pk === 'server' || TABLE.ttlAttribute in item;

export async function inspectTable(
  { raw, progress }: Job,
  backup: Contents,
): Promise<TableContents> {
  const found: TableContents = {
    same: new Set(),
    newer: [],
    outdated: [],
    players: 0,
    isHalfDone: false,
  };
  const unknown: Key[] = [];
  for await (const item of progress('Reading the table', raw.scan())) {
    const key = keyOf(item);
    if (isMarker(key)) found.isHalfDone = item.data?.M?.backupId?.S === backup.id;
    if (isPlayer(item)) found.players++;
    if (!isCopied(key)) continue;
    const digest = backup.digests.get(nameOf(key));
    if (digest === digestOf(item)) found.same.add(nameOf(key));
    else if (digest) found[isServersOwn(item) ? 'outdated' : 'newer'].push(key);
    else if (!isServersOwn(item)) unknown.push(key);
  }
  // With no players, what is left belongs to nobody, like the game from a deploy's smoke test.
  return found.players > 0 ? { ...found, newer: found.newer.concat(unknown) } : found;
}
