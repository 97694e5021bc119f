import snappy from 'snappyjs';
import { changedAt, checksumOf, Cursor } from './bytes.ts';

// A table file is blocks, each followed by its compression and a checksum. The footer points to two
// blocks, whose entries point to all the others.

const FOOTER = 48;
const MAGIC = Buffer.from('57fb808b247547db', 'hex');
const TRAILER = 5;

/** Throws unless every byte is as it was written. */
export function checkTable(file: string, bytes: Buffer): void {
  const footerAt = bytes.length - FOOTER;
  const footer = new Cursor(bytes.subarray(footerAt, -MAGIC.length));

  function blockAt(pointer: Cursor) {
    const start = pointer.number();
    const end = start + pointer.number();
    if (!(end + TRAILER <= footerAt)) throw changedAt(file, footerAt);
    if (checksumOf(bytes.subarray(start, end + 1)) !== bytes.readUInt32LE(end + 1)) {
      throw changedAt(file, start);
    }
    return { data: bytes.subarray(start, end), isCompressed: bytes[end] === 1 };
  }

  for (const { data, isCompressed } of [blockAt(footer), blockAt(footer)]) {
    const index = isCompressed ? snappy.uncompress(data) : data;
    for (const pointer of valuesIn(index)) blockAt(new Cursor(pointer));
  }
  if (footer.rest.some(Boolean) || !bytes.subarray(-MAGIC.length).equals(MAGIC)) {
    throw changedAt(file, footerAt);
  }
}

function* valuesIn(block: Buffer): Generator<Buffer> {
  const offsets = block.readUInt32LE(block.length - 4);
  const entries = new Cursor(block.subarray(0, -4 * (offsets + 1)));
  while (entries.rest.length > 0) {
    // How much of its key an entry shares with the one before.
    entries.number();
    const [keyLength, valueLength] = [entries.number(), entries.number()];
    entries.take(keyLength);
    yield entries.take(valueLength);
  }
}
