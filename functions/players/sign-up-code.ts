import { createHash } from 'node:crypto';

/** A code is read out or typed on a phone, so case and spacing do not count. */
export const normalizeSignUpCode = (code: string) =>
  code.normalize('NFKC').toLowerCase().replace(/\s+/g, '');

export const signUpCodeSha256 = (code: string) =>
  createHash('sha256').update(normalizeSignUpCode(code)).digest('hex');
