import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import * as z from 'zod';
import { hashOf } from '../../../functions/secrets.ts';
import type { RawItem } from '../raw-table.ts';

// A backup is JSON Lines: a header, a line for each item, and an end. Each line's `check` covers
// that line and the check before it, so the first that fails is the place of the damage.

export const FORMAT_NAME = 'game-of-lawns-backup';

/** Of the file's own layout. Each item has its own `format`. */
export const VERSION = 1;

const bytes = z.base64().transform((text) => Buffer.from(text, 'base64'));

const attribute: z.ZodType<AttributeValue> = z.lazy(() =>
  z.union([
    z.strictObject({ S: z.string() }),
    z.strictObject({ N: z.string() }),
    z.strictObject({ M: z.record(z.string(), attribute) }),
    z.strictObject({ L: z.array(attribute) }),
    z.strictObject({ BOOL: z.boolean() }),
    z.strictObject({ NULL: z.boolean() }),
    z.strictObject({ B: bytes }),
    z.strictObject({ SS: z.array(z.string()) }),
    z.strictObject({ NS: z.array(z.string()) }),
    z.strictObject({ BS: z.array(bytes) }),
  ]),
);

const keyPart = z.strictObject({ S: z.string().min(1) });

export const header = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.literal(VERSION),
  createdAt: z.iso.datetime(),
  /** The server's address at the time. */
  url: z.string(),
});

export type Header = z.output<typeof header>;

export const entry = z.union([
  z.object({ item: z.object({ pk: keyPart, sk: keyPart }).catchall(attribute) }),
  z.object({ end: z.object({ items: z.int() }) }),
]);

/** With bytes in base64 and fields in order, so that equal data is always equal text. */
export function canonical(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([name, inner]) => [name, canonical(inner)]));
}

export const checkOf = (line: object, checkBefore: string) =>
  hashOf(checkBefore + JSON.stringify(canonical(line)), 16);

export const digestOf = (item: RawItem) => checkOf(item, '');
