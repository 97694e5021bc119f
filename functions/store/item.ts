import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { describeError, type Log } from '../log.ts';

/** The version of everything in the table. To raise it, teach `upgrade` the step from the last. */
export const FORMAT = 1;

export interface Key {
  pk: string;
  sk: string;
}

export interface Item extends Key {
  [attribute: string]: unknown;
}

/** An item is damaged, or a newer version wrote it. Reading it again will not help. */
export class Unreadable extends Error {}

/** An item that can never be read must not make a deletion or a job fail for ever. */
export async function unlessUnreadable<T>({ log }: { log: Log }, work: Promise<T>) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    log({ level: 'error', error: describeError(error) });
    return undefined;
  }
}

/** Every item read passes through here, so the rest of the code knows only today's format. */
export function upgrade(item: Record<string, unknown>): Item {
  if (item.format === FORMAT) return item as Item;
  const formats = `has format ${String(item.format)}, and this version reads ${FORMAT}`;
  throw new Unreadable(`The item ${String(item.pk)} ${String(item.sk)} ${formats}.`);
}

export const compress = (value: object): Buffer => deflateRawSync(JSON.stringify(value));

export const decompress = (bytes: Uint8Array): unknown =>
  JSON.parse(inflateRawSync(bytes).toString());
