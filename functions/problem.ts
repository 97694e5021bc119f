import type * as z from 'zod';
import type { ProblemCode } from '../shared/api/routes/index.ts';
import { Refusal } from '../shared/engine/core/refusal.ts';
import { type Message, type Param } from '../shared/messages/message.ts';
import { explainIssues, explainToPlayer } from '../shared/messages/schema-errors.ts';

/** An error that is the caller's to hear of. Thrown anywhere, it becomes a problem document. */
export class Problem extends Error {
  constructor(
    /** A code from the route table, or a refusal by a game's rules. */
    readonly reason: ProblemCode | Refusal,
    readonly explanation: Message,
    readonly retryAfterSeconds?: number,
    /** A schema tells programmers more than it tells players. */
    readonly detail: Param = explanation,
  ) {
    super(JSON.stringify(explanation));
  }
}

export const problem = (code: ProblemCode, explanation: Message, retryAfterSeconds?: number) =>
  new Problem(code, explanation, retryAfterSeconds);

export function orThrow<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new Problem(result, result.message);
  return result;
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
  const detail = explainIssues(result.error, value, subject);
  throw new Problem(code, explainToPlayer(result.error), undefined, detail);
}
