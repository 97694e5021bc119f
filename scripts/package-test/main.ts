// Installs the package as a user would, from a tarball and from git, and uses each installation.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkInstallation, type Resolution } from './checks.ts';
import { run } from './run.ts';
import { gitUrl, tarball } from './sources.ts';

const scratch = await mkdtemp(join(tmpdir(), 'lawns-package-'));

async function installFrom(
  name: string,
  source: (scratch: string) => Promise<string>,
  resolution: Resolution,
) {
  const folder = join(scratch, name);
  await mkdir(folder);
  await run(folder, 'npm', ['init', '--yes']);
  await run(folder, 'npm', ['install', '--prefer-offline', '--no-audit', await source(scratch)]);
  await checkInstallation(folder, resolution);
  console.log(`Installed from ${name}, the package serves its page, plays and has its types.`);
}

const results = await Promise.allSettled([
  installFrom('tarball', tarball, 'node'),
  installFrom('git', gitUrl, 'bundler'),
]);
await rm(scratch, { recursive: true, force: true });
for (const result of results) {
  if (result.status === 'fulfilled') continue;
  console.error(result.reason);
  process.exitCode = 1;
}
