import * as z from 'zod';
import { seenLength } from '../limits.ts';
import { message, type Message } from '../messages/message.ts';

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

/** See shared/messages/schema-errors.ts. */
const fault = (english: string, forPlayer: Message) => ({
  message: english,
  params: { forPlayer },
});

const EMPTY = fault('must not be empty', message('problems.field.empty'));
const HAS_CODES = fault('must not contain control codes', message('problems.field.controlCodes'));
const ORNATE = fault('must have fewer emoji or accents', message('problems.field.tooOrnate'));

function faultInLength(text: string, maxLength: number) {
  // Counting graphemes loads large tables, so the usual case avoids it.
  if ([...text].length <= maxLength) return null;
  const maxBytes = Math.max(4 * maxLength, BYTES_IN_A_NAME);
  if (seenLength(text.slice(0, maxBytes)) > maxLength) {
    const forPlayer = message('problems.field.tooLong', { most: maxLength });
    return fault(`must be at most ${maxLength} characters long`, forPlayer);
  }
  const isTooLarge = new TextEncoder().encode(text).length > maxBytes;
  return isTooLarge || STACK_OF_ACCENTS.test(text) ? ORNATE : null;
}

/** One line that a person typed, tidied: trimmed, with single spaces, in one Unicode form. */
export const lineOfText = (maxLength: number) =>
  z
    .string()
    .overwrite(tidy)
    .superRefine((text, context) => {
      const faults = [
        !VISIBLE.test(text) && EMPTY,
        CONTROL_CODE.test(text) && HAS_CODES,
        faultInLength(text, maxLength),
      ];
      for (const found of faults) if (found) context.addIssue({ code: 'custom', ...found });
    })
    .meta({ minLength: 1, maxLength });
