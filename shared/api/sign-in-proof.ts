import { parseFragment, secretIn } from './links.ts';

/** Longer than a code with a space after each character, and shorter than a link's secret. */
const LONGEST_CODE = 20;

/** The body of `POST /sign-in` for whatever was typed or pasted: a code, or a link of either kind. */
export const signInProof = (text: string) =>
  secretIn(text).length <= LONGEST_CODE && parseFragment(text)?.kind !== 'link'
    ? { code: text.trim() }
    : { link: text.trim() };
