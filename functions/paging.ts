import { message } from '../shared/messages/message.ts';
import { problem } from './problem.ts';

/** Leaves room for the fields around the entries, so that no answer passes 1 MB. */
const PAGE_BYTES = 900_000;
/** The most stored items that are read for one page of a list that is paged by key. */
export const ITEMS_A_PAGE = 5000;
/** DynamoDB refuses a sort key of more than 1,024 bytes, prefix included. */
const LONGEST_KEY_BYTES = 1000;

/** Counts the bytes of one answer. */
export class Page {
  private bytes = 0;

  /** False if there is no room for the entry. An empty page has room for anything. */
  add(entry: unknown): boolean {
    const total = this.bytes + Buffer.byteLength(JSON.stringify(entry)) + 1;
    if (this.bytes > 0 && total > PAGE_BYTES) return false;
    this.bytes = total;
    return true;
  }
}

export const badCursor = () => problem('bad-request', message('problems.technical.badCursor'));

export const cursorFor = (key: string) => Buffer.from(key).toString('base64url');

/** The last key of the page before. */
export function keyIn(cursor: string | undefined): string | undefined {
  if (cursor === undefined) return undefined;
  const key = Buffer.from(cursor, 'base64url').toString();
  if (cursorFor(key) !== cursor || Buffer.byteLength(key) > LONGEST_KEY_BYTES) throw badCursor();
  return key;
}

/** The table's order, which differs from JavaScript's for some characters. */
const compareKeys = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/**
 * The entries past the key `after` that the page has room for, and always the first of them.
 * Give it one more than `ITEMS_A_PAGE`, if there are so many, so that it knows that more follow.
 */
export function fillByKey<T>(page: Page, byKey: Map<string, T>, after = '') {
  const rest = [...byKey]
    .filter(([key]) => compareKeys(key, after) > 0)
    .sort(([a], [b]) => compareKeys(a, b));
  const entries: T[] = [];
  let last = after;
  for (const [key, entry] of rest) {
    const isFull = entries.length === ITEMS_A_PAGE || !page.add(entry);
    if (isFull && entries.length > 0) return { entries, cursor: cursorFor(last) };
    entries.push(entry);
    last = key;
  }
  return { entries, cursor: undefined };
}
