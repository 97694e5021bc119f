import { InvalidArgumentError } from 'commander';
import type { Me } from '../../../shared/api/routes/players.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { usageError } from '../../errors.ts';
import { signedIn } from '../../session/session.ts';
import { parseSeconds } from '../../terminal/durations.ts';

const DAY_SECONDS = 24 * 60 * 60;

export const holiday: DefineCommand = (program, act) =>
  program
    .command('holiday')
    .description('pause your clocks of a day or more, or see how many days you have left')
    .argument('[days...]', 'how long, from now: 7, 7d or 1 week')
    .option('--end', 'come back early, and keep the days that have not begun')
    .addHelpText('after', examples({ 'holiday 7': 'go away for a week' }))
    .action(act(setHoliday));

async function setHoliday(context: Context, words: string[], { end }: { end?: boolean }) {
  if (end && words.length > 0) throw usageError('Give a number of days, or --end: one.');
  const days = words.length > 0 ? parseDays(words.join(' ')) : undefined;
  const { client } = await signedIn(context);
  const request = () => {
    if (end) return client.request('DELETE /me/holiday', {});
    return days ? client.request('PUT /me/holiday', { body: { days } }) : client.me();
  };
  context.out.print(await request(), inWords);
}

function parseDays(text: string): number {
  try {
    const days = parseSeconds(/^[\d.]+$/.test(text) ? `${text}d` : text) / DAY_SECONDS;
    if (Number.isInteger(days)) return days;
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
  }
  throw usageError('A holiday is a whole number of days, such as 7.');
}

function inWords({ holiday: { until, daysLeft } }: Me): string {
  const state = until ? `On holiday until ${new Date(until).toUTCString()}.` : 'Not on holiday.';
  return `${state} Days left to take: ${daysLeft}.`;
}
