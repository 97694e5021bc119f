import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { newContext } from '../../functions/context.ts';
import { linkForFirstHost } from '../../functions/host/role.ts';
import { exitOnDiskFailure } from './data/refusals.ts';
import { dataFolder, serverOptions, type ServeFlags } from './options.ts';
import { startServer } from './server.ts';

export type { ServeFlags };
export { StartError } from './start-error.ts';

export interface Reporter {
  warn: (sentence: string) => void;
  /** Tells why the server is about to exit. */
  fail: (error: unknown) => void;
}

/** Starts the local server and says where it is. It runs until the process is told to stop. */
export async function serve(flags: ServeFlags, { warn, fail }: Reporter): Promise<void> {
  const options = serverOptions(flags);
  const pageDir = join(packageRoot(), 'dist', 'web');
  const onFailure = (error: unknown) => {
    fail(error);
    process.exit(1);
  };
  exitOnDiskFailure(dataFolder(flags.data), fail);
  const server = await startServer({ ...options, pageDir, warn, onFailure });
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // `on`, because npm passes Ctrl-C on although the terminal has sent it to us already.
    process.on(
      signal,
      () => void (closing ??= server.close().then(() => process.exit(0), onFailure)),
    );
  }

  const { url, port } = server;
  const lanUrl = options.linkHost ? `http://${options.linkHost}:${port}` : null;
  const hostUrl = await linkForFirstHost(newContext(server.services));
  if (flags.json)
    return console.log(JSON.stringify({ url, lanUrl, data: options.dataDir, hostUrl }));
  console.log(`Game of Lawns is at ${url}`);
  if (lanUrl) console.log(`On this Wi-Fi it is at ${lanUrl}\n${renderUnicodeCompact(lanUrl)}`);
  if (hostUrl) console.log(`To become its host, open this link, which works once:\n${hostUrl}`);
  console.log(`Games are kept in ${options.dataDir}. Ctrl-C stops the server.`);
  if (!existsSync(pageDir)) console.log('Only the API is served: `npm run build` makes the page.');
}

/** This file lies at one depth in the source and at another in the built package. */
function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return folder;
}
