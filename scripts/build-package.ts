import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import ts from 'typescript';
import { bundlePlugins } from './bundle-plugins.ts';

const ROOT = join(import.meta.dirname, '..');
const LIBRARY = { client: 'shared/api/client/index.ts', rules: 'shared/rules/index.ts' };

/** Writes the `lawns` command and the two exports, where package.json says that they are. */
export async function buildPackage(): Promise<void> {
  await Promise.all([
    bundle('dist/cli', { entryPoints: { lawns: 'cli/main.ts' }, platform: 'node' }),
    bundle('dist/lib', { entryPoints: LIBRARY, platform: 'neutral' }),
  ]);
  await writeTypes('dist/types');
}

async function bundle(outdir: string, options: BuildOptions): Promise<void> {
  await rm(join(ROOT, outdir), { recursive: true, force: true });
  await build({
    ...options,
    absWorkingDir: ROOT,
    outdir,
    bundle: true,
    // A chunk for each dynamic import, so that `lawns fire` does not load a server.
    splitting: true,
    packages: 'external',
    format: 'esm',
    target: 'es2023',
    plugins: bundlePlugins,
    logLevel: 'warning',
  });
}

async function writeTypes(folder: string): Promise<void> {
  const outDir = join(ROOT, folder);
  await rm(outDir, { recursive: true, force: true });
  const file = ts.readJsonConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonSourceFileConfigFileContent(file, ts.sys, ROOT);
  const program = ts.createProgram(
    Object.values(LIBRARY).map((entry) => join(ROOT, entry)),
    {
      ...options,
      noEmit: false,
      // `npm run check` does that.
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: join(ROOT, 'shared'),
      outDir,
    },
  );
  const { diagnostics } = program.emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
