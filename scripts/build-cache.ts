import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const SOURCES = [
  ...['cli', 'functions', 'scripts', 'shared', 'web'],
  ...['package.json', 'package-lock.json', 'tsconfig.json'],
];

/**
 * Builds these folders of dist/, unless they and the sources are as the last build left them.
 * So `npm start` is quick the second time, and an install from git, which prepares twice, builds once.
 */
export async function unlessFresh(folders: string[], build: () => Promise<unknown>, root = ROOT) {
  const dist = join(root, 'dist');
  const stampFile = join(dist, `${folders.join('-')}.stamp`);
  // Taken first, so that an edit during the build counts as a change.
  const sources = fingerprint(root, SOURCES);
  const stamp = () => `${sources} ${fingerprint(dist, folders)}`;
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  await build();
  writeFileSync(stampFile, stamp());
}

function fingerprint(root: string, paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(join(root, path)))) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}
