import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, unless it begins with a byte-order mark for UTF-16. */
export const decodeFile = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The same for a file that is read a piece at a time, given its first piece. */
export const decoderFor = (start: Uint8Array) =>
  new TextDecoder(getBOMEncoding(start) ?? undefined);
