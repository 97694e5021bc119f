// A language made of the English catalogue, in which each word is marked and 40% longer.
import compile from 'icu-minify/compile';
import { standInFor } from '../../../../scripts/catalogues.ts';
import { ENGLISH } from '../../../../shared/messages/in-english.ts';
import { partOf } from '../../../../shared/messages/message.ts';

/** It is served in place of Russian, so that `Intl` says nothing in Latin letters. */
export const HOST_LANGUAGE = 'ru';

const MARKS = 'ñéüçá';

const lengthen = (text: string) =>
  text.replace(/[a-z]+/gi, (word) => {
    const length = Math.ceil(word.length * 1.4);
    return word.padEnd(length, MARKS);
  });

/** A compiled text is a string, or a list of strings, `#` signs, arguments and tags. */
const convert = (text) =>
  typeof text === 'string' ? lengthen(text) : Array.isArray(text) ? text.map(convertPiece) : text;

function convertPiece(piece) {
  if (!Array.isArray(piece)) return convert(piece);
  const [name, type, branches] = piece;
  const isChoice = [1, 2, 3].includes(type);
  if (isChoice) {
    const converted = Object.entries(branches).map(([when, text]) => [when, convert(text)]);
    return [name, type, Object.fromEntries(converted)];
  }
  const isFormat = typeof type === 'number' && type !== 0;
  return isFormat ? piece : [name, ...convert(piece.slice(1))];
}

/** By part and key, as `compileCatalogue` gives a real language. */
export function madeUpCatalogue() {
  const parts = {};
  for (const key of Object.keys(ENGLISH)) {
    (parts[partOf(key)] ??= {})[key] = convert(compile(ENGLISH[standInFor(key)]));
  }
  return parts;
}

/** What is the same in every language. */
const UNTRANSLATED = [
  // Addresses.
  /https?:\/\/\S*|\b127\.0\.0\.1\S*/g,
  // A cell, and the letter of a column or of a key where it stands alone.
  /\b[A-Z]\d\d?\b|^[A-Z]$|(?<=: )[A-Z]$/g,
  // The pattern of a sign-in code, and the name of a record's format.
  /^ABCD-1234$|game-of-lawns\/record/g,
  // The API's names for a token's scopes.
  /^(read|play|account)$/g,
  // The computer's name, and the brands in the name of a browser.
  /\b(Bati|Chrome|Linux)\b/g,
];

const UNMARKED = new RegExp(`[a-z](?![a-z${MARKS}])`, 'i');

/** The texts with a word that is not from the catalogue. `typed` is what players have written. */
export const withUnmarkedWords = (texts: string[], typed: string[]) =>
  texts.filter((text) => {
    const ours = typed.reduce((rest, theirs) => rest.replaceAll(theirs, ' '), text);
    return UNMARKED.test(UNTRANSLATED.reduce((rest, same) => rest.replace(same, ' '), ours));
  });
