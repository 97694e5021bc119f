import { BOUNDS } from '../variant.ts';

/**
 * A set of places, one bit each. Every length of lawn has its own run of words, shortest first, so
 * that the places of one length can be counted in a few steps.
 */
export type PlaceSet = Int32Array;

/** The number of a place's bit. */
export type PlaceId = number;

export const LONGEST = BOUNDS.length.max;

/** An empty set, with room for this many places of each length. */
export const noPlaces = (mostOfALength: number): PlaceSet =>
  new Int32Array(LONGEST * Math.ceil(mostOfALength / 32));

const wordsPerLength = (set: PlaceSet) => (set.length / LONGEST) | 0;

export const placeId = (set: PlaceSet, length: number, index: number): PlaceId =>
  (length - 1) * wordsPerLength(set) * 32 + index;

export const has = (set: PlaceSet, id: PlaceId) => ((set[id >> 5] ?? 0) & (1 << id)) !== 0;

export function add(set: PlaceSet, id: PlaceId): void {
  set[id >> 5] = (set[id >> 5] ?? 0) | (1 << id);
}

export function remove(set: PlaceSet, id: PlaceId): void {
  set[id >> 5] = (set[id >> 5] ?? 0) & ~(1 << id);
}

export function addAll(set: PlaceSet, others: PlaceSet): void {
  for (let word = 0; word < set.length; word++) set[word] = (set[word] ?? 0) | (others[word] ?? 0);
}

/** Saves time by leaving alone the places that are longer than `longest`. */
export function removeAll(set: PlaceSet, others: PlaceSet, longest: number = LONGEST): void {
  const end = longest * wordsPerLength(set);
  for (let word = 0; word < end; word++) {
    set[word] = (set[word] ?? 0) & ~(others[word] ?? 0);
  }
}

export function countOfLength(set: PlaceSet, length: number): number {
  let count = 0;
  const words = wordsPerLength(set);
  for (let word = (length - 1) * words; word < length * words; word++) {
    count += bitsIn(set[word] ?? 0);
  }
  return count;
}

/** Counted from 0, and below `countOfLength`. */
export function nthOfLength(set: PlaceSet, length: number, nth: number): PlaceId {
  let toSkip = nth;
  const words = wordsPerLength(set);
  for (let word = (length - 1) * words; word < length * words; word++) {
    let bits = set[word] ?? 0;
    const count = bitsIn(bits);
    if (toSkip < count) {
      for (; toSkip > 0; toSkip--) bits &= bits - 1;
      return word * 32 + lowestBit(bits);
    }
    toSkip -= count;
  }
  throw new RangeError(`No place ${nth} of length ${length}.`);
}

/** Adds `amount` to the total of each place of this length in the set. */
export function credit(totals: number[], set: PlaceSet, length: number, amount: number): void {
  const words = wordsPerLength(set);
  for (let word = (length - 1) * words; word < length * words; word++) {
    for (let bits = set[word] ?? 0; bits !== 0; bits &= bits - 1) {
      const id = word * 32 + lowestBit(bits);
      totals[id] = (totals[id] ?? 0) + amount;
    }
  }
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
