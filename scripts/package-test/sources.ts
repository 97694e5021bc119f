import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT, run } from './run.ts';

export async function tarball(scratch: string): Promise<string> {
  await run(ROOT, 'npm', ['pack', '--pack-destination', scratch]);
  return join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

/** A new repository of the files as they are now, so that edits count before they are committed. */
export async function gitUrl(scratch: string): Promise<string> {
  const repository = join(scratch, 'repository');
  const listed = await run(ROOT, 'git', ['ls-files', '-z', '-co', '--exclude-standard']);
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) await cp(join(ROOT, file), join(repository, file));
  }
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    run(repository, 'git', [...settings.flatMap((setting) => ['-c', setting]), ...args]);
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'The checkout');
  return `git+${pathToFileURL(repository).href}`;
}
