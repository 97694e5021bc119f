import { printParseErrorCode, visit } from 'jsonc-parser';

interface JsonFault {
  line: number;
  isCutOff: boolean;
}

/** Where text that `JSON.parse` refused breaks, if that can be told. */
export function jsonFault(json: string): JsonFault | undefined {
  const text = json.trimEnd();
  let fault: JsonFault | undefined;
  try {
    visit(
      text,
      {
        onError(code, offset, length, line) {
          const isOpen = length === 0 || printParseErrorCode(code) === 'UnexpectedEndOfString';
          fault ??= { line: line + 1, isCutOff: isOpen && offset + length >= text.length };
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Very deep nesting overflows the parser's stack.
  }
  return fault;
}
