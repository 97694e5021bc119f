import { message } from '../shared/messages/message.ts';
import { problem } from './problem.ts';
import { hashOf, newId } from './secrets.ts';

/** What makes a request recognisable when it comes again, or when its own write is read back. */
export interface Write {
  /** The Idempotency-Key, if one was sent. */
  key: string | undefined;
  id: string;
  /** A hash of the route and the input. */
  request: string;
}

/** Kept in the item that a write changed, so that it is saved with the change or not at all. */
export interface Receipt {
  id: string;
  /** Only a write with a key can come again with other input. */
  request?: string;
  seat?: number;
}

const KEPT = 8;

/**
 * The hashes are short, and a request that matches a receipt skips its own checks. So the player's
 * secret goes into both, and nobody can work out two requests that would pass for each other.
 */
export function identifyWrite(secret: string, key: string | undefined, input: unknown): Write {
  const id = hashOf(`${secret} key ${key ?? newId()}`, 8);
  return { key, id, request: hashOf(`${secret} ${JSON.stringify(input, withSortedKeys)}`, 6) };
}

export function findReceipt<R extends Receipt>(receipts: R[], write: Write): R | undefined {
  const receipt = receipts.find(({ id }) => id === write.id);
  if (receipt?.request !== undefined) requireSameRequest(receipt.request, write);
  return receipt;
}

export function requireSameRequest(first: string, write: Write): void {
  if (first !== write.request) throw keyReused();
}

export const keyReused = () => problem('key-reused', message('problems.technical.keyReused'));

export const receiptFor = ({ key, id, request }: Write): Receipt =>
  key === undefined ? { id } : { id, request };

/** Each seat keeps its latest receipts. Those with a key and those without are counted apart. */
export function withReceipt<R extends Receipt>(receipts: R[], receipt: R): R[] {
  const rivals = receipts.filter(
    (other) => other.seat === receipt.seat && !other.request === !receipt.request,
  );
  const dropped = rivals.length >= KEPT ? rivals[0] : undefined;
  return [...receipts.filter((other) => other !== dropped), receipt];
}

function withSortedKeys(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
