import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { bundleForNode } from '../infra/bundle.ts';

/** Faults to build into the server on purpose, to show that the checker notices them. */
export const SABOTAGES = {
  'no write condition': {
    file: /store.table\.ts$/,
    remove: /ConditionExpression: revision .*\n.*\n/,
  },
  'no write ids': { file: /games.change\.ts$/, remove: /if \(findReceipt\(stored\.receipts.*\n/ },
};

export type Sabotage = keyof typeof SABOTAGES;

function sabotaging(name: Sabotage): Plugin {
  const { file, remove } = SABOTAGES[name];
  return {
    name,
    setup(build) {
      build.onLoad({ filter: file }, async ({ path }) => {
        const source = await readFile(path, 'utf8');
        if (!remove.test(source)) throw new Error(`"${name}" no longer fits ${path}.`);
        return { contents: source.replace(remove, ''), loader: 'ts' };
      });
    },
  };
}

/** Bundled, so that a killed server is back in a moment. */
export async function buildServer(folder: string, sabotage?: Sabotage): Promise<string> {
  const plugins = sabotage ? [sabotaging(sabotage)] : [];
  return (await bundleForNode('soak/server.ts', folder, plugins)).entry;
}
