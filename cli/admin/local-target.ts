import type { Context } from '../command.ts';
import { CliError } from '../errors.ts';
import { findDamage, hasHeldData } from '../server/data/check.ts';
import { announcedAddress, lastUrl, type FolderOptions } from '../server/data/folder.ts';
import { diskFailure, exitOnDiskFailure, HeldFolder } from '../server/data/refusals.ts';
import { startEmbeddedDatabase } from '../server/embedded-database.ts';
import { connectLocally } from '../server/local-client.ts';
import { serverOptions, dataFolder } from '../server/options.ts';
import { StartError } from '../server/start-error.ts';
import type { Site } from './target.ts';

export interface LocalNeeds extends Pick<FolderOptions, 'confirmSetAside'> {
  /** The task may begin a new data folder. */
  mayCreate?: boolean;
}

const cannotOpen = ({ message, facts }: StartError) =>
  new CliError('failed', 'cannot-open', message, facts);

/** The local server's table: through the server if it runs, and straight from the disk if not. */
export async function openLocalSite(
  { terminal: { env }, out }: Context,
  data: string | undefined,
  { mayCreate, confirmSetAside }: LocalNeeds,
): Promise<Site> {
  const folder = dataFolder(data, env);
  const refuse = (error: unknown): never => {
    const failure = diskFailure(folder, error) ?? error;
    throw failure instanceof StartError ? cannotOpen(failure) : failure;
  };
  const stopWatching = exitOnDiskFailure(folder, (failure) => out.fail(cannotOpen(failure)));
  try {
    if (!mayCreate && !(await hasHeldData(folder))) {
      const detail = `No server keeps its games in ${folder}. Name a folder with --data, or a stack with --stack.`;
      throw new CliError('notFound', 'no-such-server', detail);
    }
    const { port, settings } = serverOptions({}, env);
    const knownUrl = settings?.publicOrigin || (await lastUrl(folder));
    const { database, close } = await openFolder(folder, { confirmSetAside, warn: out.note });
    return {
      name: `the local server in ${folder}`,
      url: knownUrl ?? `http://127.0.0.1:${port}`,
      isUrlGuessed: !knownUrl,
      database,
      close: () => close().catch(refuse).finally(stopWatching),
    };
  } catch (error) {
    stopWatching();
    return refuse(error);
  }
}

/** The lock is tried first: an address left by a killed server may be another program's by now. */
async function openFolder(folder: string, options: FolderOptions) {
  try {
    return await startEmbeddedDatabase(folder, options);
  } catch (error) {
    const address =
      error instanceof HeldFolder &&
      !(await findDamage(folder)) &&
      (await announcedAddress(folder));
    if (!address) throw error;
    const database = connectLocally(address);
    return { database, close: () => Promise.resolve(database.client.destroy()) };
  }
}
