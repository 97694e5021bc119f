import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import type { Plugin, Rolldown } from 'vite';
import { SECURITY_HEADERS } from '../shared/security-headers.ts';
import type { Release } from '../web/app/service-worker/release.ts';
import { offlineFiles } from './offline-files.ts';

const WEB = join(import.meta.dirname, '../web');
/** A browser asks for these at each visit. */
const PUBLIC_FILES = ['icon.svg', 'icon-turn.svg', 'icon-192.png', 'manifest.webmanifest'];

const hashOf = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

/** Builds `sw.js` apart from the page: it shares no chunk, and its name must never change. */
export const serviceWorkerFile = (): Plugin => ({
  name: 'service-worker',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return this.error('The build has no index.html.');
      const isDemo = this.environment.config.mode === 'demo';
      const release: Release = { isDemo, ...describeRelease(String(page.source), bundle) };
      const { output } = await build({
        input: join(WEB, 'app/service-worker/main.ts'),
        transform: {
          define: { RELEASE: JSON.stringify(release), 'process.env.NODE_ENV': '"production"' },
        },
        write: false,
        output: { format: 'iife', minify: true },
      });
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: output[0].code });
    },
  },
});

function describeRelease(html: string, bundle: Rolldown.OutputBundle) {
  const assets = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
  const named = assets.filter((file) => html.includes(file));
  return {
    assets,
    named,
    offline: offlineFiles(bundle, named),
    unhashed: [
      // The page is kept with its headers.
      { url: './', revision: hashOf(html + JSON.stringify(SECURITY_HEADERS)) },
      ...PUBLIC_FILES.map((file) => ({
        url: file,
        revision: hashOf(readFileSync(join(WEB, 'public', file))),
      })),
    ],
  };
}
