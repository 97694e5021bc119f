import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { catalogueFiles } from '../scripts/catalogue-files.ts';
import { serviceWorkerFile } from '../scripts/service-worker-file.ts';

const LAWNS = /\/web\/games\/lawns\/index\.ts$/;

/** A first visit to Lawns loads these two files, which compress better than a dozen small ones. */
const groups = [
  { name: 'shell', test: /\/web\/main\.ts$/ },
  { name: 'lawns', test: LAWNS },
];

/**
 * Names the Lawns board's script in the HTML. Most first visits need it, and over HTTP/1.1 a browser
 * makes only six requests at once, which the game, its styles and its words nearly use up.
 */
const preloadLawns: Plugin = {
  name: 'preload-lawns',
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const board = chunks.find(({ moduleIds }) => moduleIds.some((id) => LAWNS.test(id)));
    const files = board ? [board.fileName, ...board.imports] : [];
    return files
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, fetchpriority: 'low', href: `/${file}` },
        injectTo: 'head',
      }));
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [svelte(), catalogueFiles(), preloadLawns, serviceWorkerFile()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
});
