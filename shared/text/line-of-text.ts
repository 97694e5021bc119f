import * as z from 'zod';
import { seenLength } from './names.ts';

// Apps put these marks around a copied name, so they are dropped. The mark that reverses letters is
// refused instead, since dropping it would change how the text reads.
const DIRECTION_BRACKET = /[\u202a-\u202d\u2066-\u2069]/g;
/** From the first to the last character that is neither a space nor a direction mark. */
const TRIMMED = /[^ \u061c\u200e\u200f](?:.*[^ \u061c\u200e\u200f])?/su;
const CONTROL_CODE = /[\p{Cc}\p{Cs}\u202e]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const STACK_OF_ACCENTS = /\p{M}{10}/u;

/** Room for a name of 30 family emoji. A longer kind of text gets four bytes a character. */
const BYTES_IN_A_NAME = 800;

function tidy(text: string): string {
  const line = text.replace(DIRECTION_BRACKET, '').normalize('NFC').replace(/\s+/g, ' ');
  return TRIMMED.exec(line)?.[0] ?? '';
}

function faultInLength(text: string, maxLength: number): string | null {
  // Counting graphemes loads large tables, so the usual case avoids it.
  if ([...text].length <= maxLength) return null;
  const maxBytes = Math.max(4 * maxLength, BYTES_IN_A_NAME);
  if (seenLength(text.slice(0, maxBytes)) > maxLength) {
    return `must be at most ${maxLength} characters long`;
  }
  const isTooLarge = new TextEncoder().encode(text).length > maxBytes;
  return isTooLarge || STACK_OF_ACCENTS.test(text) ? 'must have fewer emoji or accents' : null;
}

/** One line that a person typed, tidied: trimmed, with single spaces, in one Unicode form. */
export const lineOfText = (maxLength: number) =>
  z
    .string()
    .overwrite(tidy)
    .refine((text) => VISIBLE.test(text), 'must not be empty')
    .refine((text) => !CONTROL_CODE.test(text), 'must not contain control codes')
    .superRefine((text, context) => {
      const fault = faultInLength(text, maxLength);
      if (fault) context.addIssue(fault);
    })
    .meta({ minLength: 1, maxLength });
