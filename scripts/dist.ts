// The tools are imported late, since loading them takes longer than finding nothing to do.
import { join } from 'node:path';
import { unlessFresh } from './build-cache.ts';

const PAGE = join(import.meta.dirname, '../dist/web');

/** Returns the page's folder. */
export async function updatePage(): Promise<string> {
  await unlessFresh(['web'], async () => (await import('./build-page.ts')).buildPage(PAGE));
  return PAGE;
}

export const updatePackage = () =>
  unlessFresh(['cli', 'lib', 'types'], async () =>
    (await import('./build-package.ts')).buildPackage(),
  );
