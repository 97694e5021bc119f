import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'rolldown';
import { defineConfig, type Plugin } from 'vite';
import { catalogueFiles } from '../scripts/catalogue-files.ts';

/** Built apart from the page: it shares no chunk, and its name must never change. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async generateBundle() {
    const input = fileURLToPath(new URL('app/service-worker/main.ts', import.meta.url));
    const { output } = await build({
      input,
      write: false,
      output: { format: 'iife', minify: true },
    });
    this.emitFile({ type: 'asset', fileName: 'sw.js', source: output[0].code });
  },
};

/** A first visit to Lawns loads these two files, which compress better than a dozen small ones. */
const groups = [
  { name: 'shell', test: /\/web\/main\.ts$/ },
  { name: 'lawns', test: /\/web\/games\/lawns\/Board\.svelte$/ },
];

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [svelte(), catalogueFiles(), serviceWorker],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
});
