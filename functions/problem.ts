import type * as z from 'zod';
import { problems, type ProblemCode } from '../shared/api/routes/index.ts';
import { Refusal } from '../shared/engine/core/refusal.ts';
import { explainIssues } from '../shared/messages/schema-errors.ts';

/** An error that is the caller's to hear of. Thrown anywhere, it becomes a problem document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly facts: Record<string, unknown> = {},
    readonly retryAfterSeconds?: number,
  ) {
    super(detail);
  }
}

export const problem = (code: ProblemCode, detail: string, retryAfterSeconds?: number) =>
  new Problem(problems[code][0], code, detail, {}, retryAfterSeconds);

export function orThrow<T>(result: T | Refusal): T {
  if (!(result instanceof Refusal)) return result;
  const { reason, code, detail, facts } = result;
  throw new Problem(reason === 'not-now' ? 409 : 422, code, detail, facts);
}

/** `value` as the schema reads it, or a problem that names each field at fault. */
export function parseOrThrow<T>(
  schema: z.ZodType<T>,
  value: unknown,
  subject: string,
  code: ProblemCode = 'bad-request',
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw problem(code, explainIssues(result.error, value, subject));
}
