// The tools are imported late, since loading them takes longer than finding nothing to do.
import { unlessFresh } from './unless-fresh.ts';

export const updatePage = () =>
  unlessFresh(['web'], async () => (await import('./build-page.ts')).buildPage());

export const updatePackage = () =>
  unlessFresh(['cli', 'lib', 'types'], async () =>
    (await import('./build-package.ts')).buildPackage(),
  );
