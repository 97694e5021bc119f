import type * as z from 'zod';
import { FORMAT } from '../../../functions/store/item.ts';
import type { RawItem } from '../raw-table.ts';
import { checkOf, entry, FORMAT_NAME, header, VERSION, type Header } from './format.ts';
import { badBackup, readLines, type Line } from './lines.ts';

const ANOTHER_COPY = 'Use another copy of the backup.';
const UPGRADE = 'Upgrade Game of Lawns, and the server, to restore it.';

/** The last line's `check` identifies the whole file. */
type About = Header & { id: string };

/** Yields each item once its line is verified. Only at the end is the file known to be whole. */
export async function* readBackup(
  path: string,
  onEnd?: (about: About) => void,
  newestFormat = FORMAT,
) {
  let head: Header | undefined;
  let check = '';
  let items = 0;
  let hasEnded = false;
  let lastLine = 0;

  const refusal = (fault: string, code?: string) => badBackup(path, lastLine || 1, fault, code);

  function proven<T>(schema: z.ZodType<T>, line: Line): T {
    const { check: given, ...fields } = fieldsOf(line) ?? {};
    if (given === undefined) {
      const fault = line.isEnded ? 'this line is damaged.' : 'the file is cut short in this line.';
      throw refusal(`${fault} ${ANOTHER_COPY}`);
    }
    check = checkOf(fields, check);
    if (given !== check) {
      throw refusal(`this line was changed or moved, or one before it is missing. ${ANOTHER_COPY}`);
    }
    const { data } = schema.safeParse(fields);
    if (data === undefined) throw refusal('this line is not one that a backup has.');
    return data;
  }

  for await (const line of readLines(path)) {
    lastLine = line.number;
    if (hasEnded) throw refusal('there is more after the end of the backup.');
    if (!head) {
      const { format, version } = fieldsOf(line) ?? {};
      if (format !== FORMAT_NAME) {
        throw refusal('this is not the header that `lawns admin backup` begins a file with.');
      }
      if (typeof version === 'number' && version > VERSION) {
        const fault = `the backup has version ${version}, and this program reads ${VERSION}.`;
        throw refusal(`${fault} ${UPGRADE}`, 'newer-backup');
      }
      head = proven(header, line);
      continue;
    }

    const next = proven(entry, line);
    if ('end' in next) {
      if (next.end.items !== items) throw refusal(`${next.end.items} items are not all here.`);
      hasEnded = true;
      continue;
    }
    const item: RawItem = next.item;
    if (Number(item.format?.N) > newestFormat) {
      const fault = `this item has format ${item.format?.N}, and this program reads ${FORMAT}.`;
      throw refusal(`${fault} ${UPGRADE}`, 'newer-backup');
    }
    items++;
    yield item;
  }

  if (!head) throw refusal('the file is empty.');
  if (!hasEnded) throw refusal(`the file is cut short after this line. ${ANOTHER_COPY}`);
  onEnd?.({ ...head, id: check });
}

function fieldsOf({ text }: Line): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(text.trim()) as object) };
  } catch {
    return undefined;
  }
}
