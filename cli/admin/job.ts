import { setMaxListeners } from 'node:events';
import type { LogLine } from '../../functions/log.ts';
import { newContext, realServices } from '../../functions/context.ts';
import { Problem } from '../../functions/problem.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';
import type { Context } from '../command.ts';
import { CliError, usageError } from '../errors.ts';
import { serverAddress } from '../session/session.ts';
import { awsFailure } from './failed-calls.ts';
import type { LocalNeeds } from './local-target.ts';
import { createProgress } from './progress.ts';
import { RawTable } from './raw-table.ts';
import type { Job, Site } from './target.ts';

export interface AdminFlags {
  stack?: string;
  region?: string;
  data?: string;
  all?: boolean;
  drop?: boolean;
  force?: boolean;
  replace?: boolean;
  yes?: boolean;
}

interface Needs extends LocalNeeds {
  /** The task writes links, whose address `--url` sets. */
  takesUrl?: boolean;
}

/** Opens the server that the flags name, does one task on it, and closes it. */
export async function withJob(
  context: Context,
  flags: AdminFlags,
  { takesUrl = false, ...needs }: Needs,
  task: (job: Job) => Promise<void>,
): Promise<void> {
  // Ignoring it would act on the local server, while the host believes otherwise.
  if (context.url && !takesUrl) {
    throw usageError('`lawns admin` finds a server by --stack or --data, and not by --url.');
  }
  const url = context.url && serverAddress(context.url);
  const opened = await openSite(context, flags, needs);
  const site = { ...opened, url: url || opened.url };
  const stop = new AbortController();
  // Many throttled writes wait on it at once, and Node would warn of a leak.
  setMaxListeners(0, stop.signal);
  const stopped = 'Stopped before the end. It is safe to run the same command again.';
  context.terminal.onStop(() => stop.abort(new CliError('failed', 'stopped', stopped)));
  try {
    if (!context.out.json) context.out.note(`Working on ${site.name}.`);
    const services = realServices(site.database, {
      publicOrigin: site.url,
      loopbackReceivers: context.terminal.env.LAWNS_LOOPBACK_RECEIVERS === 'on',
    });
    const { json, note } = context.out;
    const log = (line: LogLine) => note(json ? JSON.stringify(line) : inWords(line));
    await task({
      site,
      server: newContext({ ...services, log }),
      raw: new RawTable(site.database, stop.signal),
      progress: createProgress(context),
      signal: stop.signal,
    });
  } catch (error) {
    throw error instanceof Problem ? refusalOf(error) : awsFailure(site.name, error);
  } finally {
    await site.close();
  }
}

function refusalOf({ reason, explanation }: Problem): CliError {
  const code = typeof reason === 'string' ? reason : reason.code;
  return new CliError(
    code === 'no-such-player' ? 'notFound' : 'refused',
    code,
    inEnglish(explanation),
  );
}

/** A line of the server's log, without its stack trace. */
function inWords({ item, game, unreadable, error }: LogLine): string {
  const [reason = ''] = String(unreadable ?? error).split('\n');
  const subject = item ?? game;
  return typeof subject === 'string'
    ? `Passed over ${subject}, which cannot be read: ${reason}`
    : `A step failed, and is left to the server's worker: ${reason}`;
}

async function openSite(context: Context, flags: AdminFlags, needs: LocalNeeds): Promise<Site> {
  const { stack, region, data } = flags;
  // An unset shell variable must not turn a command meant for one server on another.
  if (stack?.trim() === '' || data === '') throw usageError('--stack and --data cannot be empty.');
  if (stack !== undefined) {
    const { openStackSite } = await import('./stack-target.ts');
    return openStackSite(stack.trim(), region, context.terminal);
  }
  if (region) throw usageError('--region needs --stack, to name a stack in that Region.');
  const { openLocalSite } = await import('./local-target.ts');
  return openLocalSite(context, data, needs);
}
