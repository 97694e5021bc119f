const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** A rough name by which a player can tell their signed-in browsers apart. */
export function deviceName(userAgent = ''): string {
  // Each browser also claims to be those after it, so the order matters.
  const firstOf = (patterns: Record<string, RegExp>) =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
  const system = firstOf(SYSTEMS);
  return (firstOf(BROWSERS) ?? 'Browser') + (system ? ` on ${system}` : '');
}
