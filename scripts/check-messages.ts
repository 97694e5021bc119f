// Finds what the type checker cannot: unused keys, and translations that do not fit the English.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH } from '../shared/messages/in-english.ts';
import { readTranslation, standInFor, TO_TRANSLATE, translations } from './catalogues.ts';
import { faultsOfCatalogue, unusedKeys } from './message-faults.ts';

const sources = ['shared', 'functions', 'web', 'cli'].flatMap((top) => {
  const folder = join(import.meta.dirname, '..', top);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) => /\.(ts|svelte)$/.test(path) && !/\.test\.|testing|^messages.en\b|^\./.test(path),
    )
    .map((path) => readFileSync(join(folder, path), 'utf8'));
});

const keys = Object.keys(ENGLISH);
const standIns = new Set(keys.filter((key) => !(key in TO_TRANSLATE)).map(standInFor));
const unused = unusedKeys(keys, sources.join('\n')).filter((key) => !standIns.has(key));

const faults = [
  ...unused.map((key) => `en: ${key} is never used.`),
  ...[...standIns].filter((key) => !(key in ENGLISH)).map((key) => `en: ${key} is missing.`),
  ...faultsOfCatalogue('en', ENGLISH, ENGLISH),
  ...translations().flatMap((language) =>
    faultsOfCatalogue(language, readTranslation(language), TO_TRANSLATE),
  ),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
