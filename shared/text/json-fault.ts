import { printParseErrorCode, visit } from 'jsonc-parser';

/** Says where text that `JSON.parse` refused breaks, without quoting it. */
export function jsonFault(json: string): string {
  const text = json.trimEnd();
  let fault: string | undefined;
  try {
    visit(
      text,
      {
        onError(code, offset, length, line) {
          const isOpen = length === 0 || printParseErrorCode(code) === 'UnexpectedEndOfString';
          const what = isOpen && offset + length >= text.length ? 'cut off' : 'not valid JSON';
          fault ??= `it is ${what} at line ${line + 1}`;
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Very deep nesting overflows the parser's stack.
  }
  return fault ?? 'it is not valid JSON';
}
