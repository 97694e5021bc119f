import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { bundlePlugins } from '../scripts/bundle-plugins.ts';

const ROOT = join(import.meta.dirname, '..');

/** An entry in functions/. */
export type LambdaName = 'api' | 'worker' | 'page-lambda';

/** Lambda puts credentials in the environment, so the SDK's other sources only slow the start. */
const environmentCredentials: Plugin = {
  name: 'environment-credentials',
  setup(bundler) {
    const namespace = 'environment-credentials';
    bundler.onResolve({ filter: /^@aws-sdk\/credential-provider-node$/ }, ({ path }) => ({
      path,
      namespace,
    }));
    bundler.onLoad({ filter: /./, namespace }, () => ({
      contents: "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';",
      resolveDir: ROOT,
    }));
  },
};

/**
 * Writes `index.mjs` and a chunk for each dynamic import. The SDK is
 * bundled too, so that what runs on AWS is the version that the tests ran.
 */
export async function bundleForNode(source: string, folder: string, plugins: Plugin[] = []) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { index: source },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // The SDK's ES modules can be tree-shaken; its default CommonJS cannot.
    mainFields: ['module', 'main'],
    // CommonJS packages in the bundle still call `require` for Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    plugins: [environmentCredentials, ...bundlePlugins, ...plugins],
    metafile: true,
    logLevel: 'warning',
  });
  return { entry: join(folder, 'index.mjs'), metafile };
}

export const bundleLambda = (name: LambdaName, folder: string) =>
  bundleForNode(`functions/${name}.ts`, folder);
