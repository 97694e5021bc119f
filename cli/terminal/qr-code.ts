/** Ends with a line break, so that the link can follow. */
export const qrCodeOf = async (url: string) =>
  `${(await import('uqr')).renderUnicodeCompact(url)}\n`;
