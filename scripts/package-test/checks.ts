import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import manifest from '../../package.json' with { type: 'json' };
import { checkLinks } from './links.ts';
import { ROOT, run, userEnv } from './run.ts';

const TOOLS =
  /\/(@?aws-cdk.*|cdk-nag|constructs|@?vitest.*|@?playwright.*|fast-check|@redocly.*|eslint|typescript|tsx|esbuild|vite|svelte)$/;

/** Compiles only if the types are real ones, and have not fallen back to `any`. */
const MISTAKES = `
import { createClient } from 'game-of-lawns/client';
import { playMatch } from 'game-of-lawns/rules';
const client = createClient({ url: '' });
// @ts-expect-error
await client.move('id', { type: 'fire', cell: 7 });
// @ts-expect-error
(await client.getGame('id')).veiw;
// @ts-expect-error
await client.move('id', { type: 'lay', lawns: [] });
// @ts-expect-error
await playMatch('lawns', [{ move: ({ view }) => ({ type: 'fire', cell: view.phase.length }) }], { seed: 1 });
`;

/** How TypeScript finds the types, in a program for Node and in one for a bundler. */
const RESOLUTIONS = {
  node: ['--module', 'nodenext'],
  bundler: ['--module', 'esnext', '--moduleResolution', 'bundler', '--skipLibCheck'],
};

export type Resolution = keyof typeof RESOLUTIONS;

export async function checkInstallation(folder: string, resolution: Resolution): Promise<void> {
  await checkNoTools(folder);
  checkLinks(join(folder, 'node_modules', manifest.name));
  await compileExample(folder, resolution);
  await whileServing(folder, async (url) => {
    await checkPages(url);
    const played = await run(folder, process.execPath, ['out/game.mjs'], { LAWNS_URL: url });
    assert.match(played, /^You (won|lost) /m);
  });
}

async function checkNoTools(folder: string): Promise<void> {
  const lock = await readFile(join(folder, 'package-lock.json'), 'utf8');
  const installed = Object.keys((JSON.parse(lock) as { packages: object }).packages);
  assert.ok(installed.includes('node_modules/hono'));
  assert.deepEqual(
    installed.filter((path) => TOOLS.test(path)),
    [],
  );
}

async function compileExample(folder: string, resolution: Resolution): Promise<void> {
  await copyFile(join(ROOT, 'examples/game.ts'), join(folder, 'game.mts'));
  await writeFile(join(folder, 'mistakes.mts'), MISTAKES);
  // Without Node's own types, since the package must not depend on them.
  await writeFile(
    join(folder, 'node.d.ts'),
    'declare const process: { env: Record<string, string> };',
  );
  await run(folder, process.execPath, [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    ...['game.mts', 'mistakes.mts', 'node.d.ts', '--strict', '--target', 'es2022'],
    ...['--skipDefaultLibCheck', '--outDir', 'out', ...RESOLUTIONS[resolution]],
  ]);
}

async function whileServing(folder: string, use: (url: string) => Promise<void>): Promise<void> {
  const serve = ['lawns', 'serve', '--port', '0', '--data', join(folder, 'data'), '--json'];
  // `--no`: were the command missing, npx would fetch a stranger's package of that name.
  const server = spawn('npx', ['--no', '--', ...serve], {
    cwd: folder,
    env: userEnv,
    stdio: ['ignore', 'pipe', 'inherit'],
    // A group of its own, so that the signal below reaches the server behind npx.
    detached: true,
  });
  const closed = once(server, 'close');
  try {
    for await (const line of createInterface(server.stdout)) {
      return await use((JSON.parse(line) as { url: string }).url);
    }
    assert.fail('`npx lawns serve` ended without saying where it is.');
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    server.stdout.resume();
    await closed;
  }
}

async function checkPages(url: string): Promise<void> {
  const read = async (path: string) => {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    return response.text();
  };
  for (const page of ['/', '/docs']) {
    const html = await read(page);
    assert.match(html, /<title>.*Game of Lawns/);
    const files = Array.from(html.matchAll(/"(\/[^"]+\.(?:js|css))"/g), ([, path = '']) => path);
    assert.notEqual(files.length, 0, `${page} names no script`);
    await Promise.all(files.map(read));
  }
  assert.match(await read('/api/v1/openapi.json'), /"openapi":"3\.1/);
}
