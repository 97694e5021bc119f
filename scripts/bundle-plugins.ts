import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

/** Runs each `*.prebuilt.ts` module while bundling, and bundles only its default export's value. */
const prebuilt: Plugin = {
  name: 'prebuilt',
  setup(build) {
    build.onLoad({ filter: /\.prebuilt\.ts$/ }, async ({ path }) => {
      const module = (await import(pathToFileURL(path).href)) as { default: unknown };
      return { contents: JSON.stringify(module.default), loader: 'json' };
    });
  },
};

export const bundlePlugins = [prebuilt];
