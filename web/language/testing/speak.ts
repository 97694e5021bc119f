import { compileCatalogue } from '../../../scripts/catalogues.ts';
import { loadedParts } from '../t.ts';

/** Gives `t` a whole catalogue, for tests that run with no browser. */
export function speak(language) {
  for (const [part, texts] of Object.entries(compileCatalogue(language))) {
    loadedParts.set(part, { language, texts });
  }
}
