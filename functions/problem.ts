import type { ProblemCode } from '../shared/api/routes/index.ts';
import { Refusal } from '../shared/engine/refusal.ts';
import outline from './routes/outline.prebuilt.ts';

/** An error that is the caller's to hear of. Thrown anywhere, it becomes a problem document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly facts: Record<string, unknown> = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }
}

export const problem = (code: ProblemCode, detail: string, headers?: Record<string, string>) =>
  new Problem(outline.statuses[code], code, detail, {}, headers);

export function orThrow<T>(result: T | Refusal): T {
  if (!(result instanceof Refusal)) return result;
  const { reason, code, detail, facts } = result;
  throw new Problem(reason === 'not-now' ? 409 : 422, code, detail, facts);
}
