import type * as z from 'zod';
import { LIMITS } from '../../shared/api/limits.ts';
import type { ProblemCode } from '../../shared/api/routes/index.ts';
import { explainIssues } from '../../shared/api/explain.ts';
import { problem } from '../problem.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** `value` as the schema reads it, or a problem that names each field at fault. */
export function checked<T>(
  schema: z.ZodType<T>,
  value: unknown,
  subject: string,
  code: ProblemCode = 'bad-request',
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw problem(code, explainIssues(result.error, value, subject));
}

/** JSON whatever the content type says, since `curl -d` calls it a form. No body is `{}`. */
export function parseJson(bytes: Uint8Array): unknown {
  let value: unknown;
  try {
    const text = utf8.decode(bytes);
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    const position = error instanceof SyntaxError && /position \d+/.exec(error.message)?.[0];
    const fault = error instanceof SyntaxError ? 'valid JSON' : 'UTF-8 text';
    const where = position ? ` (at ${position})` : '';
    throw problem(
      'bad-json',
      `The body is not ${fault}${where}. Send JSON, such as {"cell": "B7"}.`,
    );
  }
  if (isDeeperThan(LIMITS.jsonDepth, value)) {
    throw problem('bad-json', `The body is nested more than ${LIMITS.jsonDepth} levels deep.`);
  }
  return value;
}

export function readIdempotencyKey(header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  if (header !== '' && header.length <= LIMITS.idempotencyKeyLength) return header;
  const detail = `An Idempotency-Key has 1 to ${LIMITS.idempotencyKeyLength} characters.`;
  throw problem('bad-request', detail);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
