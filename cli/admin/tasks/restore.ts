import { dirname, join } from 'node:path';
import type { Context } from '../../command.ts';
import { CliError } from '../../errors.ts';
import { counted } from '../../terminal/english.ts';
import { confirm } from '../../terminal/input.ts';
import { saveTable, sourceOf, timeInName } from '../backup/save.ts';
import { withJob, type AdminFlags } from '../job.ts';
import { createProgress } from '../progress.ts';
import { checkBackup } from '../restore/contents.ts';
import { inspectTable, type TableContents } from '../restore/inspect-table.ts';
import { dropNewer, writeMissing } from '../restore/write.ts';
import type { Site } from '../target.ts';

export async function restore(context: Context, flags: AdminFlags, file = '') {
  const backup = await checkBackup(file, createProgress(context));
  async function askToSetAside(damage: string) {
    const warning = `The data folder is damaged: ${damage} This sets its table aside, and takes the server back to ${backup.createdAt}.`;
    if (!flags.yes) await confirm(context.terminal, warning);
  }
  const needs = { mayCreate: true, confirmSetAside: flags.replace ? askToSetAside : undefined };

  await withJob(context, flags, needs, async (job) => {
    let found = await inspectTable(job, backup);
    let replacedFile: string | null = null;

    if (found.newer.length > 0 && flags.replace) {
      const warning = `This takes the server back to ${backup.createdAt}, and drops ${counted(found.newer.length, 'item')} of players and games.`;
      if (!flags.yes) await confirm(context.terminal, warning);
      replacedFile = join(dirname(file), `lawns-${timeInName()}-replaced.jsonl`);
      await saveTable(sourceOf(job), replacedFile);
      if (!context.out.json) context.out.note(`What it held is saved in ${replacedFile}.`);
      found = await dropNewer(job, await inspectTable(job, backup));
    } else if (found.newer.length > 0 && !found.isHalfDone) {
      throw inUse(job.site, found);
    }

    // A table that already equals the backup has had no outage to make up.
    const isDouble = found.same.size === backup.digests.size && !found.isHalfDone;
    const counts = isDouble ? { written: 0, kept: 0 } : await writeMissing(job, backup, found);
    const result = { file, createdAt: backup.createdAt, items: backup.digests.size, replacedFile };
    context.out.print({ ...result, ...counts }, ({ createdAt, written, kept }) => {
      const lines = [`Restored the backup of ${createdAt}: ${counted(written, 'item')} written.`];
      if (kept > 0) {
        lines.push(
          `Kept ${counted(kept, 'item')} that the server has changed or added since the restore began. --replace drops those too.`,
        );
      }
      lines.push(...adviceOnAddress(backup.url, job.site));
      return lines.join('\n');
    });
  });
}

/** Browsers are signed in to one address. A backup's is empty if it was not known. */
function adviceOnAddress(before: string, { url, isUrlGuessed }: Site): string[] {
  if (!URL.canParse(before) || new URL(before).origin === new URL(url).origin) return [];
  return [
    isUrlGuessed
      ? `Players know the server as ${before}. They stay signed in if it runs there, and anywhere else each needs a sign-in link from \`lawns admin links\`.`
      : `The address has changed from ${before} to ${url}, so send new sign-in links: \`lawns admin links --all\`.`,
  ];
}

function inUse(site: Site, { newer, players }: TableContents): CliError {
  const detail =
    `Nothing was written: ${site.name} has ${counted(players, 'player')}, and ${counted(newer.length, 'item')} that the backup lacks or has in another state. ` +
    'Restore to an empty server, or add --replace to drop them.';
  return new CliError('notNow', 'server-in-use', detail, { players, items: newer.length });
}
