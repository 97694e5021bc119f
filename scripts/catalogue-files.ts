import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { compileCatalogue, languages } from './catalogues.ts';

/** Gives the page a compiled file for each part of each language: see web/language/load.ts. */
export function catalogueFiles(): Plugin {
  const parts = languages().flatMap((language) =>
    Object.entries(compileCatalogue(language)).map(([part, texts]) => ({
      name: `${language}-${part}`,
      source: JSON.stringify(texts),
    })),
  );
  // One hash for all, so that the page needs no list of their names.
  const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
  const files = new Map(
    parts.map(({ name, source }) => [`assets/messages-${name}-${hash}.json`, source]),
  );
  return {
    name: 'catalogue-files',
    config: () => ({
      define: { 'import.meta.env.CATALOGUES': JSON.stringify({ hash, languages: languages() }) },
    }),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const source = files.get(url.slice(1));
        if (source) response.setHeader('content-type', 'application/json').end(source);
        else next();
      });
    },
  };
}
