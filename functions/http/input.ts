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
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(request, maxBytes);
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

async function readBytes(request: Request, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = () =>
    problem('too-large', `The body is larger than the limit of ${maxBytes / 1024} kB.`, {
      connection: 'close',
    });
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const reader = (request.body as ReadableStream<Uint8Array> | null)?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const chunk = await reader?.read().catch(() => {
      throw problem('bad-json', 'The body was cut off. Send the request again.');
    });
    if (!chunk || chunk.done) return Buffer.concat(chunks);
    size += chunk.value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk.value);
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
