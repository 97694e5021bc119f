import type { Plugin } from 'rolldown';
import { bundleForNode } from '../../infra/bundle.ts';

/** Faults to build into the server on purpose, each with what the checker must then find. */
export const SABOTAGES = {
  'no write condition': {
    file: /store.table\.ts$/,
    remove: /\.\.\.isAt\(revision\),\n/,
    causes: 'lost',
  },
  'no write ids': {
    file: /games.change\.ts$/,
    remove: /if \(findReceipt\(stored\.receipts.*\n/,
    causes: 'never acknowledged',
  },
};

export type Sabotage = keyof typeof SABOTAGES;

function sabotaging(name: Sabotage): Plugin {
  const { file, remove } = SABOTAGES[name];
  return {
    name,
    transform: {
      filter: { id: file },
      handler(source, path) {
        if (!remove.test(source)) throw new Error(`"${name}" no longer fits ${path}.`);
        return source.replace(remove, '');
      },
    },
  };
}

/** Bundled, so that a killed server is back in a moment. */
export const buildServer = (folder: string, sabotage?: Sabotage) =>
  bundleForNode('test/soak/server.ts', folder, sabotage ? [sabotaging(sabotage)] : []);
