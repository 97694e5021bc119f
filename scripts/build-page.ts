import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { buildApiDocs } from './build-api-docs.ts';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const PAGE_CONFIG = pathOf('../web/vite.config.ts');

export async function buildPage(outDir: string): Promise<string> {
  await build({
    configFile: PAGE_CONFIG,
    root: pathOf('../web'),
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true },
  });
  await buildApiDocs(join(outDir, 'docs'));
  return outDir;
}
