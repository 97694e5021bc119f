import { message, type Message } from '../../messages/message.ts';
import { describeValue } from '../../messages/schema-errors.ts';
import { quote } from '../../text/quote.ts';

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/**
 * The first place where JSON that was `found` is not as `expected`, as a sentence, or null. It goes
 * no deeper than `expected` does.
 */
export function difference(expected: unknown, found: unknown, path = ''): Message | null {
  const isList = Array.isArray(expected);
  if (!hasFields(expected) || !hasFields(found) || isList !== Array.isArray(found)) {
    if (expected === found) return null;
    return message('records.technical.differs', {
      path: quote(path, 60),
      found: shown(found),
      expected: shown(expected),
    });
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const inner = isList ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    const sentence = difference(own(expected, key), own(found, key), inner);
    if (sentence) return sentence;
  }
  return null;
}

const own = (fields: Fields, key: string) => (Object.hasOwn(fields, key) ? fields[key] : undefined);

/** An event is named by its type. */
const shown = (value: unknown) =>
  describeValue(hasFields(value) && typeof value.type === 'string' ? value.type : value);
