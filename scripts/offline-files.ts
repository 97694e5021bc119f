import type { Rolldown } from 'vite';
import { DEFAULT_KIND, kinds } from '../shared/games/kinds.ts';
import type { Release } from '../web/app/service-worker/release.ts';

/** The lazily loaded modules that a game on the device can reach, besides those of its own kind. */
const COMMON =
  /\/(web\/(app|language|local|play|ui)\/|web\/screens\/(device|home|new|review|Rules)|shared\/games\/[^/]+$)/;

/** Sorts a build's files by the kind of game that needs them offline. `named` are kept anyway. */
export function offlineFiles(bundle: Rolldown.OutputBundle, named: string[]): Release['offline'] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const lazy = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));

  /** The lazy chunks with such a module, and all that they import. */
  function filesOf(pattern: RegExp) {
    const isWanted = ({ fileName, facadeModuleId, moduleIds }: Rolldown.OutputChunk) =>
      lazy.has(fileName) &&
      (facadeModuleId ? [facadeModuleId] : moduleIds).some((id) => pattern.test(id));
    const files = new Set(chunks.filter(isWanted).map(({ fileName }) => fileName));
    for (const name of files) {
      const chunk = bundle[name];
      if (chunk?.type !== 'chunk') continue;
      for (const file of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])]) {
        files.add(file);
      }
    }
    return [...files].filter((file) => file in bundle && !named.includes(file));
  }

  const folderOf = (kind: string) => new RegExp(`/(web|shared)/games/${kind}/`);
  const boardOf = (kind: string) =>
    chunks.find(({ moduleIds }) =>
      moduleIds.some((id) => id.endsWith(`/web/games/${kind}/index.ts`)),
    );

  const referee = Object.keys(bundle).find((file) => file.includes('referee-worker'));
  if (!referee) throw new Error('The build has no referee.');
  const common = new Set([referee, ...filesOf(COMMON), ...filesOf(folderOf(DEFAULT_KIND))]);
  return {
    common: [...common],
    referee,
    kinds: kinds.map((name) => ({
      name,
      board: boardOf(name)?.fileName,
      files: filesOf(folderOf(name)).filter((file) => !common.has(file)),
    })),
  };
}
