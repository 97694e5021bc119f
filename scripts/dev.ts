// Vite serves the page with hot reload, and passes /api on to a server that restarts on each edit.
import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { createServer } from 'vite';
import { PAGE_CONFIG } from './build-page.ts';

const port = Number(process.env.PORT || 3000);
const apiPort = port + 1;
const url = `http://127.0.0.1:${port}`;

const page = await createServer({
  configFile: PAGE_CONFIG,
  root: dirname(PAGE_CONFIG),
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '/api/': { target: `http://127.0.0.1:${apiPort}`, changeOrigin: false } },
  },
});
await page.listen();
console.log(`The page, with hot reload, is at ${url}`);

const watch = ['--watch', '--watch-preserve-output', '--import', 'tsx', 'cli/main.ts'];
const api = spawn(process.execPath, [...watch, 'serve', '--port', String(apiPort), '--json'], {
  stdio: ['ignore', 'ignore', 'inherit'],
  // Otherwise links in notices would lead to the API's port.
  env: { LAWNS_PUBLIC_URL: url, ...process.env, HOST: '127.0.0.1' },
});
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => api.kill(signal));
api.on('exit', (code) => process.exit(code ?? 0));
