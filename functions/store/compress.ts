import { deflateRawSync, inflateRawSync } from 'node:zlib';

export function compress(value: object): Buffer {
  const text = JSON.stringify(value);
  // Setting up zlib's tables at full size takes longer than packing a small game.
  const windowBits = Math.min(Math.max(Math.ceil(Math.log2(text.length)), 12), 15);
  return deflateRawSync(text, { windowBits, memLevel: windowBits - 7, chunkSize: 2048 });
}

export const decompress = (bytes: Uint8Array): unknown =>
  JSON.parse(inflateRawSync(bytes).toString());
