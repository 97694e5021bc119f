import * as z from 'zod';

// Direction overrides would let a text disguise itself, or garble what stands beside it.
const CONTROL_CODE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** One line that a person typed, tidied: trimmed, with single spaces, in one Unicode form. */
export const lineOfText = (maxLength: number) =>
  z
    .string()
    .overwrite((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim())
    .refine((text) => VISIBLE.test(text), 'must not be empty')
    .refine((text) => !CONTROL_CODE.test(text), 'must not contain control codes')
    .refine((text) => [...text].length <= maxLength, `must be at most ${maxLength} characters long`)
    .meta({ minLength: 1, maxLength });
