import { dirname, join } from 'node:path';
import { counted } from '../../../shared/engine/counted.ts';
import type { Context } from '../../command.ts';
import { CliError } from '../../errors.ts';
import { confirm } from '../../input.ts';
import { saveTable, timeInName } from '../backup/save.ts';
import { withJob, type AdminFlags } from '../job.ts';
import { createProgress } from '../progress.ts';
import { checkBackup } from '../restore/contents.ts';
import { surveyTable, type Survey } from '../restore/survey.ts';
import { dropNewer, writeMissing } from '../restore/write.ts';
import type { Site } from '../site.ts';

export async function restore(context: Context, flags: AdminFlags, file = '') {
  const backup = await checkBackup(file, createProgress(context));
  await withJob(context, flags, { mayCreate: true }, async (job) => {
    let survey = await surveyTable(job, backup);
    let replacedFile: string | null = null;

    if (survey.newer.length > 0 && flags.replace) {
      const warning = `This takes the server back to ${backup.createdAt}, and drops ${counted(survey.newer.length, 'item')} of players and games.`;
      if (!flags.yes) await confirm(context.terminal, warning);
      replacedFile = join(dirname(file), `lawns-${timeInName()}-replaced.jsonl`);
      await saveTable(job, replacedFile);
      if (!context.out.json) context.out.note(`What it held is saved in ${replacedFile}.`);
      survey = await dropNewer(job, await surveyTable(job, backup));
    } else if (survey.newer.length > 0 && !survey.isHalfDone) {
      throw inUse(job.site, survey);
    }

    // A server that is the backup's double has had no outage to make up.
    const isDouble = survey.same.size === backup.digests.size && !survey.isHalfDone;
    const counts = isDouble ? { written: 0, kept: 0 } : await writeMissing(job, backup, survey);
    const result = { file, createdAt: backup.createdAt, items: backup.digests.size, replacedFile };
    context.out.print({ ...result, ...counts }, ({ createdAt, written, kept }) => {
      const lines = [`Restored the backup of ${createdAt}: ${counted(written, 'item')} written.`];
      if (kept > 0) {
        lines.push(
          `Kept ${counted(kept, 'item')} that the server has changed or added since the restore began. --replace drops those too.`,
        );
      }
      if (backup.url !== job.site.url) {
        lines.push(
          'The address has changed, so send new sign-in links: `lawns admin links --all`.',
        );
      }
      return lines.join('\n');
    });
  });
}

function inUse(site: Site, { newer, players }: Survey): CliError {
  const detail =
    `Nothing was written: ${site.name} has ${counted(players, 'player')}, and ${counted(newer.length, 'item')} that the backup lacks or has in another state. ` +
    'Restore to an empty server, or add --replace to drop them.';
  return new CliError('notNow', 'server-in-use', detail, { players, items: newer.length });
}
