// Finds what the type checker cannot: unused keys, and translations that do not fit the English.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH } from '../shared/messages/in-english.ts';
import { readTranslation, translations } from './catalogues.ts';
import { faultsOfCatalogue, unusedKeys } from './message-faults.ts';

const sources = ['shared', 'functions', 'web', 'cli'].flatMap((top) => {
  const folder = join(import.meta.dirname, '..', top);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) => /\.(ts|svelte)$/.test(path) && !/\.test\.|testing|^messages.en\b|^\./.test(path),
    )
    .map((path) => readFileSync(join(folder, path), 'utf8'));
});

const faults = [
  ...unusedKeys(Object.keys(ENGLISH), sources.join('\n')).map((key) => `en: ${key} is never used.`),
  ...faultsOfCatalogue('en', ENGLISH, ENGLISH),
  ...translations().flatMap((language) =>
    faultsOfCatalogue(language, readTranslation(language), ENGLISH),
  ),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
