import { range } from '../../../../shared/engine/core/lists.ts';
import { changedAt, checksumOf } from './bytes.ts';

// Both the log and the manifest are blocks of fragments. A fragment is a checksum, a length, a type
// and its data, and a record is one fragment or several.

const BLOCK = 32_768;
const HEADER = 7;
const TYPE = { whole: 1, first: 2, middle: 3, last: 4 };

export interface Log {
  records: Buffer[];
  /** Where the last whole record ends. */
  wholeBytes: number;
  /** More than `wholeBytes` if the last record was only begun. */
  writtenBytes: number;
}

/** Throws at any fault but an unfinished last record, which a killed process can leave. */
export function readLog(file: string, bytes: Buffer): Log {
  // After a power cut, what had not reached the disk can read as zeros.
  const written = bytes.subarray(0, bytes.findLastIndex(Boolean) + 1);
  const records: Buffer[] = [];
  let parts: Buffer[] = [];
  let wholeBytes = 0;

  for (let at = 0; at < written.length;) {
    const end = endOfFragment(bytes, at);
    if (end === undefined) {
      if (isUnfinished(written, at)) break;
      throw changedAt(file, at);
    }
    const type = bytes[at + HEADER - 1];
    const beginsRecord = type === TYPE.whole || type === TYPE.first;
    if (beginsRecord !== (parts.length === 0)) throw changedAt(file, at);
    parts.push(bytes.subarray(at + HEADER, end));
    if (type === TYPE.whole || type === TYPE.last) {
      records.push(Buffer.concat(parts));
      parts = [];
      wholeBytes = end;
    }
    // Where no header fits, the rest of the block is zeros.
    at = roomAt(end) < HEADER ? end + roomAt(end) : end;
    if (bytes.subarray(end, at).some(Boolean)) throw changedAt(file, end);
  }
  return { records, wholeBytes, writtenBytes: Math.max(wholeBytes, written.length) };
}

const roomAt = (at: number) => BLOCK - (at % BLOCK);

/** Undefined unless a sound fragment begins here. `flip` is a bit to change in its length. */
function endOfFragment(bytes: Buffer, at: number, flip = 0): number | undefined {
  if (at + HEADER > bytes.length) return undefined;
  const end = at + HEADER + (bytes.readUInt16LE(at + 4) ^ flip);
  if (end > bytes.length) return undefined;
  const isSound = checksumOf(bytes.subarray(at + HEADER - 1, end)) === bytes.readUInt32LE(at);
  return isSound ? end : undefined;
}

/** A damaged length also runs past the end of the file, but then the fragment's data is there. */
function isUnfinished(bytes: Buffer, at: number): boolean {
  const left = bytes.length - at;
  if (left < HEADER) return true;
  const size = HEADER + bytes.readUInt16LE(at + 4);
  return (
    size > left &&
    size <= roomAt(at) &&
    !range(16).some((bit) => endOfFragment(bytes, at, 1 << bit)) &&
    !range(left).some((ahead) => isType(bytes, at + ahead) && endOfFragment(bytes, at + ahead))
  );
}

const isType = (bytes: Buffer, at: number) =>
  Object.values(TYPE).includes(bytes[at + HEADER - 1] ?? 0);
