import { randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { hasCode } from '../../errors.ts';
import { fileError } from '../../terminal/input.ts';
import { safeJson } from '../../terminal/safe-text.ts';
import type { RawItem } from '../raw-table.ts';
import { canonical, checkOf, FORMAT_NAME, VERSION, type Header } from './format.ts';

/**
 * Streams items into a temporary file that only its owner can read, and renames it when complete.
 */
export async function writeBackup(
  path: string,
  about: Pick<Header, 'createdAt' | 'url'>,
  items: AsyncIterable<RawItem> | Iterable<RawItem>,
): Promise<number> {
  const refuse = (error: unknown) => {
    const isFull = hasCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG');
    return Promise.reject(fileError(path, isFull ? 'the disk has no room for it' : error));
  };
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const file = await open(draft, 'ax', 0o600).catch(refuse);
  let check = '';
  const write = (line: object) => {
    check = checkOf(line, check);
    return file.appendFile(`${safeJson({ ...line, check })}\n`).catch(refuse);
  };

  try {
    let count = 0;
    await write({ format: FORMAT_NAME, version: VERSION, ...about });
    for await (const item of items) {
      await write({ item: canonical(item) });
      count++;
    }
    await write({ end: { items: count } });
    await file.sync().catch(refuse);
    await file.close();
    await rename(draft, path).catch(refuse);
    return count;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
