import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, type Plugin } from 'vite';
import { SECURITY_HEADERS } from '../shared/security-headers.ts';
import { buildApiDocs } from './build-api-docs.ts';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const PAGE_CONFIG = pathOf('../web/vite.config.ts');

const bundle = (outDir: string, config: InlineConfig) =>
  build({
    ...config,
    configFile: PAGE_CONFIG,
    root: pathOf('../web'),
    logLevel: 'warn',
    build: { ...config.build, outDir, emptyOutDir: true },
  });

export async function buildPage(outDir: string, config: InlineConfig = {}): Promise<string> {
  await bundle(outDir, config);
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

/** A static host neither fills in the page's address nor sends our headers. */
const staticHtml: Plugin = {
  name: 'static-html',
  transformIndexHtml: (html) => ({
    html: html.replace(/<meta property="og:image".*\n| Scripts can play [^<]*/g, ''),
    tags: [
      {
        tag: 'meta',
        attrs: {
          'http-equiv': 'content-security-policy',
          // Only a header can carry that one.
          content: SECURITY_HEADERS['content-security-policy'].replace(
            /; frame-ancestors [^;]*/,
            '',
          ),
        },
      },
    ],
  }),
};

/** The page with no server, for any static host and any path on it. */
export async function buildDemo(outDir: string): Promise<string> {
  await bundle(outDir, { mode: 'demo', base: './', plugins: [staticHtml] });
  return outDir;
}
