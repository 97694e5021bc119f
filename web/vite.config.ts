import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { catalogueFiles } from '../scripts/catalogue-files.ts';
import { serviceWorkerFile } from '../scripts/service-worker-file.ts';

const LAWNS = /\/web\/games\/lawns\/index\.ts$/;

/** Only forms use these, and the shell would take them along with the rest of Svelte. */
const SELECT = /\/svelte\/.*[/-]select\.js$/;

/** A first visit to Lawns loads the last two files, which compress better than a dozen small ones. */
const groups = [
  { name: 'select', test: SELECT, priority: 1, includeDependenciesRecursively: false },
  { name: 'shell', test: /\/web\/main\.ts$/ },
  { name: 'lawns', test: LAWNS },
];

let base = '/';

/**
 * Names the Lawns board's script in the HTML. Most first visits need it, and over HTTP/1.1 a browser
 * makes only six requests at once, which the game, its styles and its words nearly use up.
 */
const preloadLawns: Plugin = {
  name: 'preload-lawns',
  configResolved: (config) => void (base = config.base),
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const board = chunks.find(({ moduleIds }) => moduleIds.some((id) => LAWNS.test(id)));
    const files = board ? [board.fileName, ...board.imports] : [];
    return files
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, fetchpriority: 'low', href: base + file },
        injectTo: 'head',
      }));
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [svelte(), catalogueFiles(), preloadLawns, serviceWorkerFile()],
  // One file with every kind's rules, since a worker that fails to load a second cannot try again.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      treeshake: { moduleSideEffects: [{ test: SELECT, sideEffects: false }] },
      output: { codeSplitting: { groups } },
    },
  },
});
