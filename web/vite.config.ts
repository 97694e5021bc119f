import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { catalogueFiles } from '../scripts/catalogue-files.ts';
import { serviceWorkerFile } from '../scripts/service-worker-file.ts';

/** A first visit to Lawns loads these two files, which compress better than a dozen small ones. */
const groups = [
  { name: 'shell', test: /\/web\/main\.ts$/ },
  { name: 'lawns', test: /\/web\/games\/lawns\/Board\.svelte$/ },
];

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [svelte(), catalogueFiles(), serviceWorkerFile()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
});
