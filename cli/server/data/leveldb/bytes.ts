import crc32c from 'crc-32/crc32c.js';

/** A file is not as LevelDB wrote it. The message is a sentence that names the file. */
export class Damage extends Error {}

export const missing = (file: string) => new Damage(`${file} is missing.`);

export const cutShort = (file: string) => new Damage(`${file} is cut short.`);

export const changedAt = (file: string, at: number) =>
  new Damage(`${file} has been changed or overwritten, near byte ${at}.`);

/** LevelDB stores a CRC-32C rotated, and with a constant added. */
export function checksumOf(bytes: Uint8Array): number {
  const crc = crc32c.buf(bytes);
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
}

/** Reads variable-length numbers, and the byte strings between them, from left to right. */
export class Cursor {
  private at = 0;

  constructor(private readonly bytes: Buffer) {}

  get rest(): Buffer {
    return this.bytes.subarray(this.at);
  }

  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  take(length: number): Buffer {
    return this.bytes.subarray(this.at, (this.at += length));
  }
}
