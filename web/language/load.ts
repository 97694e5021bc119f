import { partOf, type Message, type Part } from '../../shared/messages/message.ts';
import { stored } from '../app/stored.ts';
import { catalogue, loadedParts, type LoadedPart } from './t.ts';

const { hash, languages } = import.meta.env.CATALOGUES as { hash: string; languages: string[] };

export const LANGUAGES = languages;

/** What this browser's user last chose, or what their account says. */
export const chosen = stored<string>('language');

const wishes = [chosen.read(), ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]])];
let language = wishes.find((wish) => wish && languages.includes(wish)) ?? 'en';

export const wantedLanguage = () => language;

/** Nobody asked for it, so it is not worth storing in an account. */
export const isDefaultLanguage = () => language === 'en' && !chosen.read();

/** A page that is built as one script has one file for each language. */
const isWhole = import.meta.env.MODE === 'whole';

const downloads = new Map<string, Promise<LoadedPart['texts']>>();
const wanted = new Set<Part>(['shell']);

async function read(url: string) {
  const response = await fetch(url);
  // An error may come as JSON too.
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return (await response.json()) as LoadedPart['texts'];
}

function download(language: string, part: Part) {
  const url = `${import.meta.env.BASE_URL}assets/messages-${language}-${isWhole ? 'all' : part}-${hash}.json`;
  const texts = downloads.get(url) ?? read(url);
  downloads.set(url, texts);
  texts.catch(() => downloads.delete(url));
  return texts;
}

/** Puts the parts to use together, so that a screen never has two languages. */
async function use(next: string, parts: Part[]) {
  const loaded = await Promise.all(
    parts.map(async (part) => [part, await download(next, part)] as const),
  );
  if (next !== language) return use(language, parts);
  for (const [part, texts] of loaded) {
    if (loadedParts.get(part)?.texts !== texts) loadedParts.set(part, { language, texts });
  }
  document.documentElement.lang = language;
}

export function loadWords(...parts: Part[]): Promise<void> {
  for (const part of parts) wanted.add(part);
  return use(language, ['shell', ...parts]);
}

/** It may still be on the screen when the language is changed. */
let lastRefusal = '';

/** For `translated`. English needs nothing, since the server sends it. */
export async function loadWordsOf(json: string) {
  lastRefusal = json;
  if (language === 'en') return;
  const keys = json.match(/(?<="key":")\w+\./g) ?? [];
  await Promise.allSettled(keys.map((key) => loadWords(partOf(key))));
}

/** For a sentence from rules that run in the browser, which may use any part of the catalogue. */
export function loadWordsFor(sentence: Message) {
  const keys = JSON.stringify(sentence).match(/(?<="key":")[\w.-]+/g) ?? [];
  return loadWords(...keys.map(partOf));
}

/** Loads a piece of the page and the parts of the catalogue that it needs, side by side. */
export const withWords =
  <T>(parts: Part[], load: () => Promise<T>) =>
  async () => {
    const [loaded] = await Promise.all([load(), loadWords(...parts)]);
    return loaded;
  };

export async function switchLanguage(next: string) {
  if (!languages.includes(next)) return;
  // Downloaded first, so that a failure changes nothing.
  await Promise.all([...loadedParts.keys()].map((part) => download(next, part)));
  chosen.write((language = next));
  await use(next, [...loadedParts.keys()]);
  await loadWordsOf(lastRefusal);
}

// The words then arrive late, rather than never. The browser tests fail on this error.
catalogue.onmissing = (key) => {
  if (wanted.has(partOf(key))) return;
  console.error(`${key} was used before its part was loaded.`);
  loadWords(partOf(key)).catch(() => {});
};
