import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CliError } from '../errors.ts';
import { announcedAddress, lastUrl } from '../server/data-folder.ts';
import { startEmbeddedDatabase } from '../server/embedded-database.ts';
import { connectLocally } from '../server/local-client.ts';
import { serverOptions, dataFolder } from '../server/options.ts';
import { StartError } from '../server/start-error.ts';
import type { Environment } from '../terminal.ts';
import type { Site } from './site.ts';

/** The local server's table: through the server if it runs, and straight from the disk if not. */
export async function openLocalSite(
  data: string | undefined,
  env: Environment,
  mayCreate: boolean,
): Promise<Site> {
  const folder = dataFolder(data, env);
  if (!mayCreate && !existsSync(join(folder, 'table'))) {
    const detail = `No server keeps its games in ${folder}. Name a folder with --data, or a stack with --stack.`;
    throw new CliError('notFound', 'no-such-server', detail);
  }
  try {
    const { port, settings } = serverOptions({}, env);
    const url = settings?.publicOrigin || (await lastUrl(folder)) || `http://127.0.0.1:${port}`;
    return { name: `the local server in ${folder}`, url, ...(await openFolder(folder)) };
  } catch (error) {
    throw error instanceof StartError
      ? new CliError('failed', 'cannot-open', error.message)
      : error;
  }
}

/** The lock is tried first: an address left by a killed server may be another program's by now. */
async function openFolder(folder: string): Promise<Pick<Site, 'database' | 'close'>> {
  try {
    return await startEmbeddedDatabase(folder);
  } catch (error) {
    const address = error instanceof StartError && (await announcedAddress(folder));
    if (!address) throw error;
    const database = connectLocally(address);
    return { database, close: () => Promise.resolve(database.client.destroy()) };
  }
}
