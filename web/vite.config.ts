import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'rolldown';
import { defineConfig, type Plugin } from 'vite';
import { leanSvelte } from './lean-svelte.ts';

/** Built apart from the page: it shares no chunk, and its name must never change. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async generateBundle() {
    const input = fileURLToPath(new URL('service-worker/main.ts', import.meta.url));
    const { output } = await build({
      input,
      write: false,
      output: { format: 'iife', minify: true },
    });
    this.emitFile({ type: 'asset', fileName: 'sw.js', source: output[0].code });
  },
};

/** Parts of Svelte that a game of Lawns does not use. */
const EXTRAS = /\/svelte\/src\/.*\/(clone|attachments|select)\.js$/;
/** The entry, and the small modules that Lawns shares with other games. */
const SHELL =
  /\/(web\/main\.ts|Grid\.svelte|ui\/drag\.ts|hint\.svelte\.ts|engine\/(random|refusal)\.ts)$/;

/** A visit to Lawns loads the last two, which compress better than a dozen shared files. */
const groups = [
  { name: 'extras', test: EXTRAS, includeDependenciesRecursively: false },
  { name: 'shell', test: SHELL },
  { name: 'lawns', test: /\/web\/games\/lawns\/Board\.svelte$/ },
];

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [svelte(), leanSvelte, serviceWorker],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
});
