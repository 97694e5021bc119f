import { STATUS_CODES } from 'node:http';
import type { Context as HonoContext } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { API_ROOT, statusOfRefusal } from '../../shared/api/route.ts';
import type { ProblemDocument } from '../../shared/api/problem.ts';
import { message } from '../../shared/messages/message.ts';
import { describeError } from '../log.ts';
import { Problem, problem } from '../problem.ts';
import { Unavailable } from '../store/table.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';

/** Answers any error with an RFC 9457 problem document. */
export async function onError(error: Error, c: HonoContext) {
  const { reason, explanation, detail, retryAfterSeconds } = asProblem(error);
  const { status, code, facts } = await lookUp(reason);
  const { context, requestId } = c.var;
  context.logFields.code = code;
  if (status >= 500) context.logFields.error = describeError(error);

  if (retryAfterSeconds !== undefined) c.header('retry-after', String(retryAfterSeconds));
  if (code === 'no-token' || code === 'bad-token') c.header('www-authenticate', 'Bearer');
  // The rest of the body will not be read, so the connection cannot serve another request.
  if (code === 'too-large') c.header('connection', 'close');

  // The catalogue is large, and most requests never need it.
  const { inEnglish, withDetails } = await import('../../shared/messages/in-english.ts');
  const title = STATUS_CODES[status] ?? 'Error';
  const document: ProblemDocument = {
    type: 'about:blank',
    title,
    status,
    code,
    detail: inEnglish(detail),
    ...explanation,
    ...withDetails(facts),
    requestId,
  };
  return c.json(document, status as ContentfulStatusCode, {
    'content-type': 'application/problem+json',
  });
}

export function onNotFound(c: HonoContext) {
  return onError(
    problem('no-such-route', message('problems.technical.noSuchRoute', { root: API_ROOT })),
    c,
  );
}

export function onMethodNotAllowed(c: HonoContext, allowed: string[]) {
  const methods = allowed.filter((method) => method !== 'HEAD');
  c.header('allow', methods.join(', '));
  return onError(
    problem(
      'wrong-method',
      message('problems.technical.wrongMethod', { methods: { or: methods } }),
    ),
    c,
  );
}

async function lookUp(reason: Problem['reason']) {
  if (reason instanceof Refusal) {
    const { code, facts } = reason;
    return { status: statusOfRefusal(reason), code, facts };
  }
  // The route table is loaded on first use: see validate.ts.
  const { problems } = await import('../../shared/api/routes/index.ts');
  return { status: problems[reason][0], code: reason, facts: {} };
}

function asProblem(error: Error): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Unavailable) {
    return problem('unavailable', message('problems.technical.unavailable'), 1);
  }
  return problem('server-error', message('problems.technical.serverError'));
}
