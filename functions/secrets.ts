import { createHmac, hash, randomFillSync, timingSafeEqual } from 'node:crypto';
import { at } from '../shared/engine/core/lists.ts';
import { randomFrom } from '../shared/engine/core/random.ts';

// No punctuation, so that a double click selects an id whole and a shell never takes it for a flag.
const LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
export const ID_LENGTH = 16;

const pool = new Uint32Array(1024);
let used = pool.length;

/** Cryptographic, and fetched in bulk because one random layout takes thousands of draws. */
export const secureRandom = randomFrom(() => {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return at(pool, used++);
});

function spell(length: number, numberAt: (index: number) => number): string {
  let text = '';
  for (let index = 0; index < length; index++) text += LETTERS.charAt(numberAt(index) % 32);
  return text;
}

const randomLetter = () => secureRandom.below(32);

/** 80 bits. */
export const newId = () => spell(ID_LENGTH, randomLetter);

/** 130 bits. */
export const newSecret = () => spell(26, randomLetter);

export const isId = (text: string) => /^[0-9a-z]{16}$/.test(text);

/** Always the same for one secret and one subject, and unguessable without the secret. */
export function derivedId(secret: string, subject: string): string {
  const digest = createHmac('sha256', secret).update(subject).digest();
  return spell(ID_LENGTH, (index) => at(digest, index));
}

/** Six bits a character. A fast hash is enough, since no secret here was chosen by a person. */
export const hashOf = (text: string, length = 24) =>
  hash('sha256', text, 'base64url').slice(0, length);

export const isSameSecret = (given: string, known: string) =>
  timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(known)));
