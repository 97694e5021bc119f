// Installs the dependencies if any is missing or is not the locked version.
// Plain JavaScript with no imports from outside Node, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Game of Lawns needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(new URL(manifest, root)) && readJson(manifest).version === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing dependencies…');
  // Native parts come prebuilt inside their packages, so no install script is needed.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
