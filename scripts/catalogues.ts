import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import compile from 'icu-minify/compile';
import type { CompiledText } from '../shared/messages/format.ts';
import { ENGLISH, entriesOf, type Group } from '../shared/messages/in-english.ts';
import { partOf } from '../shared/messages/message.ts';
import { decodeFile } from '../shared/text/decode.ts';

const FOLDER = join(import.meta.dirname, '../shared/messages/translations');

/** A file in the folder is all that a language needs. */
export const translations = () =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'));

export const languages = () => ['en', ...translations()];

export function readTranslation(language: string): Record<string, string> {
  const json = decodeFile(readFileSync(join(FOLDER, `${language}.json`)));
  return Object.fromEntries(entriesOf(naming(`${language}.json`, () => JSON.parse(json) as Group)));
}

/** The parsers say what is wrong, but not where. */
function naming<T>(place: string, parse: () => T): T {
  try {
    return parse();
  } catch (cause) {
    throw new Error(`${place} cannot be read. ${String(cause)}`, { cause });
  }
}

/** Only programs meet the texts in a part's `technical` group, so nobody has to translate them. */
const isTechnical = (key: string) => key.split('.')[1] === 'technical';

export const TO_TRANSLATE = Object.fromEntries(
  Object.entries(ENGLISH).filter(([key]) => !isTechnical(key)),
);

/** Other languages say a part's `general` text in place of each technical one. */
export const standInFor = (key: string) => (isTechnical(key) ? `${partOf(key)}.general` : key);

/** By part and key. English stands in for what a translation lacks, so that one can be tried early. */
export function compileCatalogue(language: string) {
  const translated = language === 'en' ? {} : readTranslation(language);
  const parts: Record<string, Record<string, CompiledText>> = {};
  for (const [key, english] of Object.entries(ENGLISH)) {
    const text = translated[standInFor(key)] ?? english;
    (parts[partOf(key)] ??= {})[key] = naming(`${language}: ${key}`, () => compile(text));
  }
  return parts;
}
