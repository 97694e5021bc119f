import { rm } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { build, type InputOptions } from 'rolldown';
import ts from 'typescript';
import { prebuilt } from './prebuilt.ts';

const ROOT = join(import.meta.dirname, '..');
const LIBRARY = { client: 'shared/api/client/index.ts', rules: 'shared/bot-kit/index.ts' };

/** Writes the `lawns` command and the two exports, where package.json says that they are. */
export async function buildPackage(): Promise<void> {
  await Promise.all([
    bundle('dist/cli', { input: { lawns: 'cli/main.ts' }, platform: 'node' }),
    bundle('dist/lib', { input: LIBRARY, platform: 'neutral' }),
  ]);
  await writeTypes('dist/types');
}

/** With a chunk for each dynamic import, so that `lawns fire` does not load a server. */
async function bundle(folder: string, options: InputOptions): Promise<void> {
  await build({
    ...options,
    cwd: ROOT,
    external: (id, importer) => importer !== undefined && !id.startsWith('.') && !isAbsolute(id),
    transform: { target: 'es2023' },
    plugins: [prebuilt],
    checks: { bundlerTimings: false },
    output: { dir: join(ROOT, folder), cleanDir: true },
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
      // `npm run check` checks the types.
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
