import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'esbuild';
import { defineConfig, type Plugin } from 'vite';

/** Built apart from the page: it shares no chunk, and its name must never change. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async generateBundle() {
    const entryPoints = [fileURLToPath(new URL('service-worker/main.ts', import.meta.url))];
    const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false });
    for (const { text } of outputFiles)
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: text });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  plugins: [svelte(), serviceWorker],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // Svelte's runtime and the shell compress better as one file than as many shared ones.
      output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
    },
  },
});
