import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { compileCatalogue, languages } from './catalogues.ts';

/** Gives the page a compiled file for each part of each language: see web/language/load.ts. */
export function catalogueFiles(): Plugin {
  const files = new Map<string, string>();
  return {
    name: 'catalogue-files',
    config(_, { mode }) {
      const parts = languages().flatMap((language) =>
        partsOf(language, mode === 'whole').map(([part, texts]) => ({
          name: `${language}-${part}`,
          source: JSON.stringify(texts),
        })),
      );
      // One hash for all, so that the page needs no list of their names.
      const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
      for (const { name, source } of parts)
        files.set(`assets/messages-${name}-${hash}.json`, source);
      const catalogues = JSON.stringify({ hash, languages: languages() });
      return { define: { 'import.meta.env.CATALOGUES': catalogues } };
    },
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

function partsOf(language: string, isWhole: boolean): [name: string, texts: object][] {
  const parts = Object.entries(compileCatalogue(language));
  if (!isWhole) return parts;
  return [['all', Object.fromEntries(parts.flatMap(([, texts]) => Object.entries(texts)))]];
}
