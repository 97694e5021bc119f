import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig } from 'vite';
import { buildApiDocs } from './build-api-docs.ts';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const PAGE_CONFIG = pathOf('../web/vite.config.ts');

export async function buildPage(outDir: string, config: InlineConfig = {}): Promise<string> {
  await build({
    ...config,
    configFile: PAGE_CONFIG,
    root: pathOf('../web'),
    logLevel: 'warn',
    build: { ...config.build, outDir, emptyOutDir: true },
  });
  await buildApiDocs(join(outDir, 'docs'));
  return outDir;
}

/**
 * The page as one script and one style sheet, for a stack without CloudFront. There each file
 * takes a Lambda, of which a new account may run ten, and an upgrade removes the old files.
 */
export const buildWholePage = (outDir: string) =>
  buildPage(outDir, {
    mode: 'whole',
    build: {
      cssCodeSplit: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
