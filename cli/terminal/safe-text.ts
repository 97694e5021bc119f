// Control codes can move the cursor, retitle a window or write to the clipboard, and direction
// overrides can reorder what stands beside them.
const UNSAFE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

export const safeText = (text: string) => text.replace(UNSAFE, '\ufffd');

export const safeLines = (text: string) => text.split('\n').map(safeText).join('\n');

/** A copy of plain data in which every string is safe to print. */
export function safeData<T>(data: T): T {
  const json = JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'string' ? safeText(value) : value,
  );
  return JSON.parse(json) as T;
}

/** One line of JSON with the same value, and no raw control code. */
export const safeJson = (data: unknown) =>
  JSON.stringify(data).replace(
    UNSAFE,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
