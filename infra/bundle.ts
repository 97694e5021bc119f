import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { prebuilt } from '../scripts/prebuilt.ts';

const ROOT = join(import.meta.dirname, '..');

/** An entry in functions/. */
type LambdaName = 'api' | 'worker' | 'page-lambda';

/** Lambda puts credentials in the environment, so the SDK's other sources only slow the start. */
function environmentCredentials(): Plugin {
  let isSwapped = false;
  return {
    name: 'environment-credentials',
    load: {
      filter: { id: /@aws-sdk.credential-provider-node.dist-es.index\.js$/ },
      handler() {
        isSwapped = true;
        return "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';";
      },
    },
    buildEnd(error) {
      const hasSdk = [...this.getModuleIds()].some((id) => id.includes('@aws-sdk'));
      if (!error && hasSdk && !isSwapped) this.error("The SDK's credential provider has moved.");
    },
  };
}

/**
 * Writes `index.mjs` and a chunk for each dynamic import, and returns the path of the first. The
 * SDK is bundled too, so that what runs on AWS is the version that the tests ran.
 */
export async function bundleForNode(source: string, folder: string, plugins: Plugin[] = []) {
  await build({
    cwd: ROOT,
    input: { index: source },
    platform: 'node',
    // The SDK's ES modules can be tree-shaken; its default CommonJS cannot.
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node20' },
    plugins: [environmentCredentials(), prebuilt, ...plugins],
    checks: { bundlerTimings: false },
    output: {
      dir: folder,
      entryFileNames: '[name].mjs',
      chunkFileNames: '[name]-[hash].mjs',
      // Node takes a millisecond or two for each file, so all that a start needs goes into one.
      // The small modules that most games share go into another.
      codeSplitting: {
        groups: [
          { name: 'start', tags: ['$initial'] },
          { name: 'common', minShareCount: 4, maxModuleSize: 2000 },
        ],
      },
      minify: true,
      // V8 then holds the source at one byte a character, and parses it faster.
      charset: 'ascii',
    },
  });
  return join(folder, 'index.mjs');
}

export const bundleLambda = (name: LambdaName, folder: string) =>
  bundleForNode(`functions/${name}.ts`, folder);
