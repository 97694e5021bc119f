import { FORMAT } from '../../../functions/store/item.ts';
import type { Progress } from '../progress.ts';
import { isGame, isPlayer, keyOf, type RawTable } from '../raw-table.ts';
import { isMarker } from '../restore/contents.ts';
import type { Job } from '../target.ts';
import { writeBackup } from './write.ts';

/** For a file's name, so without the colons that Windows forbids. */
export const timeInName = (time = Date.now()) => new Date(time).toISOString().replace(/[:.]/g, '');

interface Source {
  raw: RawTable;
  /** Empty if it is not known. */
  url: string;
  progress?: Progress;
}

export const sourceOf = ({ raw, progress, site }: Job): Source => ({
  raw,
  progress,
  url: site.isUrlGuessed ? '' : site.url,
});

/** Copies each item as it is, whether or not this version can read it. */
export async function saveTable({ raw, url, progress }: Source, file: string) {
  const saved = { file, items: 0, players: 0, games: 0, isHalfRestored: false, hasNewer: false };
  async function* items() {
    for await (const item of progress?.('Saving items', raw.scan()) ?? raw.scan()) {
      if (isPlayer(item)) saved.players++;
      if (isGame(item)) saved.games++;
      if (Number(item.format?.N) > FORMAT) saved.hasNewer = true;
      if (isMarker(keyOf(item))) saved.isHalfRestored = true;
      else yield item;
    }
  }
  saved.items = await writeBackup(file, { createdAt: new Date().toISOString(), url }, items());
  return saved;
}
