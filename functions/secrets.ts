import { createHash, createHmac, randomBytes, randomFillSync, timingSafeEqual } from 'node:crypto';
import { at } from '../shared/engine/lists.ts';
import { randomFrom, type Random } from '../shared/engine/random.ts';

// No punctuation, so that a double click selects an id whole and a shell never takes it for a flag.
const LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
export const ID_LENGTH = 16;

const spell = (bytes: Uint8Array) => Array.from(bytes, (byte) => LETTERS[byte % 32]).join('');

/** 80 bits. */
export const newId = () => spell(randomBytes(ID_LENGTH));

/** 130 bits. */
export const newSecret = () => spell(randomBytes(26));

export const isId = (text: string) => /^[0-9a-z]{16}$/.test(text);

/** Always the same for one secret and one subject, and unguessable without the secret. */
export const derivedId = (secret: string, subject: string) =>
  spell(createHmac('sha256', secret).update(subject).digest().subarray(0, ID_LENGTH));

/** Six bits a character. A fast hash is enough, since no secret here was chosen by a person. */
export const hashOf = (text: string, length = 24) =>
  createHash('sha256').update(text).digest('base64url').slice(0, length);

export const isSameSecret = (given: string, known: string) =>
  timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(known)));

/** Cryptographic, and fetched in bulk because one random layout takes thousands of draws. */
export function secureRandom(): Random {
  const pool = new Uint32Array(1024);
  let next = pool.length;
  return randomFrom(() => {
    if (next === pool.length) {
      randomFillSync(pool);
      next = 0;
    }
    return at(pool, next++);
  });
}
