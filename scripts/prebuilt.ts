import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';

/** Runs each `*.prebuilt.ts` module while bundling, and bundles only its default export's value. */
export const prebuilt: Plugin = {
  name: 'prebuilt',
  load: {
    filter: { id: /\.prebuilt\.ts$/ },
    async handler(path) {
      const module = (await import(pathToFileURL(path).href)) as { default: unknown };
      return `export default ${JSON.stringify(module.default)};`;
    },
  },
};
