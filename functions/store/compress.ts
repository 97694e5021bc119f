import { deflateRawSync, inflateRawSync } from 'node:zlib';

export const compress = (value: object): Buffer => deflateRawSync(JSON.stringify(value));

export const decompress = (bytes: Uint8Array): unknown =>
  JSON.parse(inflateRawSync(bytes).toString());
