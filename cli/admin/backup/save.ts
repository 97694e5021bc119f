import type { Job } from '../site.ts';
import { isMarker } from '../restore/marker.ts';
import { isPlayer, keyOf } from '../raw-table.ts';
import { writeBackup } from './write.ts';

/** For a file's name, so without the colons that Windows forbids. */
export const timeInName = () => new Date().toISOString().replace(/[:.]/g, '');

export async function saveTable({ raw, site, progress }: Job, file: string) {
  const saved = { file, items: 0, players: 0, games: 0, isHalfRestored: false };
  async function* items() {
    for await (const item of progress('Saving items', raw.scan())) {
      const key = keyOf(item);
      if (isPlayer(item)) saved.players++;
      if (key.sk === 'game') saved.games++;
      if (isMarker(key)) saved.isHalfRestored = true;
      else yield item;
    }
  }
  const about = { createdAt: new Date().toISOString(), url: site.url };
  saved.items = await writeBackup(file, about, items());
  return saved;
}
